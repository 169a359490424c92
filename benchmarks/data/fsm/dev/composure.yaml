format: 1
name: composure
character: Hester Lowe
states:
  - {id: calm, shown_as: hands at rest, acts: calm and willing to answer}
  - {id: defensive, shown_as: arms folded, acts: indignant and quick to deny}
  - {id: scared, shown_as: twisting her apron, acts: trembling and pleading}
initial: calm
transitions:
  - {from: calm, to: defensive, when: Someone accuses Hester Lowe of lying.}
  - {from: [calm, defensive], to: scared, when: Someone threatens Hester Lowe.}
  - {from: [defensive, scared], to: calm, when: Someone comforts Hester Lowe.}
