# The paper gives the states and four of the actions. Hiding and the table are ours.
format: 1
name: enemy
character: the enemy
states: [idle, alert, engaged, retreat, death]
initial: idle
transitions:
  - {from: idle, to: alert, when: The player makes a noise.}
  - {from: [idle, alert], to: engaged, when: The player reveals their position.}
  - {from: [idle, alert, engaged], to: retreat, when: The player lays down sustained fire.}
  - {from: alert, to: idle, when: The player hides.}
  - {from: [engaged, retreat], to: alert, when: The player hides.}
  - {from: [idle, alert, engaged, retreat], to: death, when: The player eliminates the enemy.}
