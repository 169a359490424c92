# Six regions follow the paper, but for north from the stormlands, which it leaves in place.
# The north, the vale and the riverlands are ours.
format: 1
name: westeros
character: Tyrion
states: [the north, the vale, the riverlands, the crownlands, the stormlands, the reach, the westerlands, the iron islands, dorne]
initial: the westerlands
transitions:
  - {from: the north, to: the riverlands, when: Tyrion travels south.}
  - {from: the north, to: the vale, when: Tyrion travels southeast.}
  - {from: the north, to: the iron islands, when: Tyrion travels southwest.}
  - {from: the vale, to: the north, when: Tyrion travels northwest.}
  - {from: the vale, to: the riverlands, when: Tyrion travels west.}
  - {from: the vale, to: the crownlands, when: Tyrion travels south.}
  - {from: the riverlands, to: the north, when: Tyrion travels north.}
  - {from: the riverlands, to: the vale, when: Tyrion travels northeast.}
  - {from: the riverlands, to: the vale, when: Tyrion travels east.}
  - {from: the riverlands, to: the crownlands, when: Tyrion travels southeast.}
  - {from: the riverlands, to: the reach, when: Tyrion travels south.}
  - {from: the riverlands, to: the westerlands, when: Tyrion travels southwest.}
  - {from: the riverlands, to: the westerlands, when: Tyrion travels west.}
  - {from: the riverlands, to: the iron islands, when: Tyrion travels northwest.}
  - {from: the crownlands, to: the riverlands, when: Tyrion travels north.}
  - {from: the crownlands, to: the vale, when: Tyrion travels northeast.}
  - {from: the crownlands, to: the stormlands, when: Tyrion travels south.}
  - {from: the crownlands, to: the reach, when: Tyrion travels southwest.}
  - {from: the stormlands, to: the crownlands, when: Tyrion travels north.}
  - {from: the stormlands, to: the reach, when: Tyrion travels west.}
  - {from: the stormlands, to: dorne, when: Tyrion travels south.}
  - {from: the stormlands, to: dorne, when: Tyrion travels southwest.}
  - {from: the stormlands, to: dorne, when: Tyrion travels southeast.}
  - {from: the reach, to: the riverlands, when: Tyrion travels north.}
  - {from: the reach, to: the crownlands, when: Tyrion travels northeast.}
  - {from: the reach, to: the stormlands, when: Tyrion travels east.}
  - {from: the reach, to: the westerlands, when: Tyrion travels west.}
  - {from: the reach, to: the westerlands, when: Tyrion travels northwest.}
  - {from: the reach, to: dorne, when: Tyrion travels south.}
  - {from: the westerlands, to: the riverlands, when: Tyrion travels east.}
  - {from: the westerlands, to: the riverlands, when: Tyrion travels northeast.}
  - {from: the westerlands, to: the reach, when: Tyrion travels south.}
  - {from: the westerlands, to: the reach, when: Tyrion travels southeast.}
  - {from: the westerlands, to: the reach, when: Tyrion travels southwest.}
  - {from: the westerlands, to: the iron islands, when: Tyrion travels west.}
  - {from: the westerlands, to: the iron islands, when: Tyrion travels northwest.}
  - {from: the iron islands, to: the riverlands, when: Tyrion travels east.}
  - {from: the iron islands, to: the westerlands, when: Tyrion travels southeast.}
  - {from: the iron islands, to: the westerlands, when: Tyrion travels south.}
  - {from: the iron islands, to: the north, when: Tyrion travels northeast.}
  - {from: dorne, to: the reach, when: Tyrion travels north.}
  - {from: dorne, to: the stormlands, when: Tyrion travels northeast.}
  - {from: dorne, to: the reach, when: Tyrion travels northwest.}
