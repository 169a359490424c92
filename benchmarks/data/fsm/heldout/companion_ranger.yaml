format: 1
name: loyalty
character: Kaela Thornwood
states: [wary, friendly, devoted, resentful, departed]
initial: wary
transitions:
- {from: wary, to: friendly, when: Someone gives Kaela Thornwood a gift., as: passive}
- from: [wary, friendly]
  to: devoted
  when: Someone saves Kaela Thornwood's life.
  as: passive
- from: [friendly, devoted]
  to: resentful
  when: Someone insults the elves.
- from: [wary, friendly]
  to: resentful
  when: Someone harms an animal.
- {from: resentful, to: wary, when: Someone apologises to Kaela Thornwood.}
- {from: '*', to: departed, when: Someone tells Kaela Thornwood to leave the party.}
- {from: departed, to: wary, when: Someone asks Kaela Thornwood to come back.}
- {from: friendly, to: devoted, when: Someone promises to help find Kaela Thornwood's sister.}
