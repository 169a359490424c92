format: 1
name: combat
character: Rex Madigan
states: [patrolling, searching, fighting, wounded, surrendered, following]
initial: patrolling
transitions:
- {from: patrolling, to: searching, when: Rex Madigan hears a suspicious noise.}
- from: [patrolling, searching]
  to: fighting
  when: Someone threatens to kill Rex Madigan.
- from: [patrolling, searching, fighting]
  to: wounded
  when: Someone shoots Rex Madigan.
  as: passive
- from: [searching, fighting]
  to: patrolling
  when: Someone tells Rex Madigan that the area is clear.
- from: [fighting, wounded]
  to: surrendered
  when: Someone orders Rex Madigan to drop his weapon.
- {from: wounded, to: fighting, when: Rex Madigan treats his own wound., as: active}
- from: [patrolling, surrendered]
  to: following
  when: Someone tells Rex Madigan to follow them.
- {from: following, to: patrolling, when: Someone tells Rex Madigan to go back to his post.}
