# Model-written scenes. Each reference is what the profile implies that the character does next.
- profile: >-
    Hester Lowe is a cook, calm and helpful by habit. Called a liar, she grows indignant and denies everything.
    Threats terrify her into pleading. Only comfort settles her again.
  machine:
    character: Hester Lowe
    initial: calm
    states:
      - {id: calm, acts: willing to answer}
      - {id: indignant, acts: denies everything}
      - {id: terrified, acts: pleads for mercy}
    transitions:
      - {from: calm, to: indignant, when: Someone accuses Hester Lowe of lying.}
      - {from: [calm, indignant], to: terrified, when: Someone threatens Hester Lowe.}
      - {from: [indignant, terrified], to: calm, when: Someone comforts Hester Lowe.}
  scenes:
    - actions: [Rook says that Hester made up her alibi., The clock strikes., Rook asks Hester about the pantry key.]
      reference: Hester Lowe denies it.
    - actions: [Rook warns Hester that she will hang., Rook opens his notebook., Rook asks Hester who came to the door.]
      reference: Hester Lowe pleads with Rook.
    - actions: [Rook threatens Hester with jail., Rook gently tells Hester she is safe., Rook asks Hester about supper.]
      reference: Hester Lowe answers the question.
- profile: >-
    Bors keeps the town gate and asks every stranger for papers. A bribe makes him friendly, and he lets people through.
    An insult enrages him whatever came before, and he goes for his sword. An apology returns him to his duty.
  machine:
    character: Bors
    initial: dutiful
    states:
      - {id: dutiful, acts: asks for papers}
      - {id: friendly, acts: lets people through}
      - {id: enraged, acts: goes for his sword}
    transitions:
      - {from: dutiful, to: friendly, when: Someone bribes Bors.}
      - {from: "*", to: enraged, when: Someone insults Bors.}
      - {from: enraged, to: dutiful, when: Someone apologises to Bors.}
  scenes:
    - actions: [A pedlar slips Bors a purse to look away., It begins to drizzle., The pedlar walks up to the gate.]
      reference: Bors lets the pedlar through.
    - actions: [A pedlar calls Bors a fat oaf., The pedlar offers Bors a coin., The pedlar walks up to the gate.]
      reference: Bors draws his sword.
    - actions: [A pedlar calls Bors a dolt., The pedlar begs Bors's pardon., The pedlar walks up to the gate.]
      reference: Bors asks for papers.
- profile: >-
    Junia is a shy pupil who will not perform for anyone. Praise makes her bold enough to sing. Mockery crushes her,
    and she runs off; then praise is no use until somebody has comforted her.
  machine:
    character: Junia
    initial: shy
    states:
      - {id: shy, acts: declines to perform}
      - {id: bold, acts: glad to sing}
      - {id: crushed, acts: runs off}
    transitions:
      - {from: shy, to: bold, when: Someone praises Junia.}
      - {from: "*", to: crushed, when: Someone mocks Junia.}
      - {from: crushed, to: shy, when: Someone comforts Junia.}
  scenes:
    - actions: [The teacher says Junia has a lovely voice., The class sits down., The teacher calls for a song.]
      reference: Junia sings.
    - actions: [A boy jeers at Junia's accent., The teacher admires Junia's voice., The teacher calls for a song.]
      reference: Junia runs away.
    - actions: [The teacher praises another girl., A window rattles., The teacher asks Junia for a song.]
      reference: Junia does not sing.
- profile: >-
    Kael is a knight who attacks any foe while he is fit. Wounded, he retreats from every fight until he is healed.
    Under a curse he cannot move at all.
  machine:
    character: Kael
    initial: fit
    states:
      - {id: fit, acts: attacks any foe}
      - {id: wounded, acts: retreats from fights}
      - {id: cursed, acts: cannot move}
    transitions:
      - {from: fit, to: wounded, when: Kael is wounded.}
      - {from: wounded, to: fit, when: Someone heals Kael.}
      - {from: "*", to: cursed, when: Someone curses Kael.}
  scenes:
    - actions: [A bolt pierces Kael's side., The road bends east., An ogre blocks the way.]
      reference: Kael retreats.
    - actions: [A wolf tears Kael's leg., A monk mends Kael's injuries., An ogre blocks the way.]
      reference: Kael attacks the ogre.
    - actions: [A hag lays a hex on Kael., Crows gather., An ogre blocks the way.]
      reference: Kael does not move.
