format: 1
name: grief
character: Celia Harcourt
states: [poised, tearful, angry, rattled, confessing]
initial: poised
transitions:
- from: [poised, angry]
  to: tearful
  when: Someone offers Celia Harcourt sympathy for her husband's death.
- from: [poised, tearful]
  to: angry
  when: Someone accuses Celia Harcourt of having an affair.
- from: [poised, tearful, angry]
  to: rattled
  when: Someone shows Celia Harcourt the poison bottle.
- {from: rattled, to: confessing, when: Someone threatens to arrest Celia Harcourt's son.}
- from: [rattled, angry]
  to: poised
  when: Someone tells Celia Harcourt that she is free to leave.
- {from: tearful, to: poised, when: Celia Harcourt dries her eyes., as: active}
- {from: confessing, to: angry, when: Someone laughs at Celia Harcourt., as: passive}
