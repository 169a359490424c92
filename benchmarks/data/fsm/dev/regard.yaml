format: 1
name: regard
character: Hester Lowe
states:
  - {id: neutral, shown_as: politely attentive, acts: polite}
  - {id: warm, shown_as: almost smiling, acts: friendly and generous}
  - {id: cold, shown_as: looking past you, acts: offended and unhelpful}
initial: neutral
transitions:
  - {from: neutral, to: warm, when: Someone praises Hester Lowe.}
  - {from: [neutral, warm], to: cold, when: Someone insults Hester Lowe.}
  - {from: cold, to: neutral, when: Someone apologises to Hester Lowe.}
