# The paper gives the states and actions. The table is ours.
format: 1
name: mario
character: Mario
states: [small, super, fire, miss]
initial: small
transitions:
  - {from: small, to: super, when: Mario gets a super mushroom.}
  - {from: [small, super], to: fire, when: Mario gets a fire flower.}
  - {from: small, to: miss, when: Mario is hit by a goomba.}
  - {from: super, to: small, when: Mario is hit by a goomba.}
  - {from: fire, to: super, when: Mario is hit by a goomba.}
