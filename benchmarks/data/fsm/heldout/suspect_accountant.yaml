format: 1
name: composure
character: Leonard Voss
states: [composed, defensive, frightened, cooperative, silent]
initial: composed
transitions:
- {from: composed, to: defensive, when: Someone accuses Leonard Voss of stealing money.}
- from: [composed, defensive]
  to: frightened
  when: Someone tells Leonard Voss that a witness saw him.
- from: [defensive, frightened]
  to: cooperative
  when: Someone offers Leonard Voss a lighter sentence.
- from: [defensive, frightened]
  to: silent
  when: Leonard Voss asks for a lawyer.
  as: active
- {from: cooperative, to: defensive, when: Someone insults Leonard Voss., as: passive}
- from: [defensive, silent]
  to: composed
  when: Someone apologises to Leonard Voss.
- from: [cooperative, silent]
  to: frightened
  when: Someone threatens Leonard Voss with prison.
