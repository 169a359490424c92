format: 1
name: trade
character: Otto Brandt
states: [idle, selling, haggling, pleased, hostile]
initial: idle
transitions:
- from: [idle, pleased]
  to: selling
  when: Someone asks to see Otto Brandt's goods.
- {from: selling, to: haggling, when: Someone asks Otto Brandt for a lower price.}
- from: [selling, haggling]
  to: pleased
  when: Someone agrees to buy something from Otto Brandt.
- from: [idle, selling, haggling]
  to: hostile
  when: Someone steals from Otto Brandt.
  as: passive
- from: [selling, haggling, pleased]
  to: hostile
  when: Someone says that Otto Brandt's goods are of poor quality.
- from: [selling, haggling, pleased]
  to: idle
  when: Someone says goodbye to Otto Brandt.
- {from: hostile, to: idle, when: Someone pays Otto Brandt compensation.}
