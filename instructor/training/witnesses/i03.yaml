name: "Agnes Crowle"
role: "governess"
public:
  101: "My name is Agnes Crowle. I am the governess."
  102: "I am 29 years old."
  103: "Dr Voss is the family doctor."
  104: "Edmund Mordaunt is the nephew."
  105: "Mrs Grice is the housekeeper."
  106: "Dr Voss: A soft-footed man who smells of camphor."
  107: "Edmund Mordaunt: A pallid poet who seldom rises before dusk."
  108: "Blackfen Abbey lies in the marshes. Fog and a spring tide cut the causeway last night."
  109: "At seven the sexton found Sir Lucian Mordaunt, sixty-six, in the family crypt, strangled with a bell cord."
  110: "Sir Lucian, a widower and antiquary, had spent ten years trying to speak with his dead wife."
  111: "Besides a sleeping child, the house held only Dr Voss, Edmund, Mrs Grice and the governess."
facts:
  1: "I came two years ago to teach little Clara. My previous school closed after the typhus left it short of pupils."
  2: "I am a curate's orphan and unmarried. I was engaged once, to a lieutenant who went down off Ushant."
  3: "Sir Lucian frightened me. He made me wear his dead wife's gowns to dinner and called me by her name."
  4: "From seven to eight I heard Clara's prayers and put her to bed."
  5: "From eight until half past nine I sat at the seance in the library with all the others. Edmund fainted when the candles died."
  6: "I last saw Sir Lucian at ten on the stairs. I gave my notice, and he smiled and said nobody leaves Blackfen."
  7: "From a quarter past ten until midnight I packed my trunk, alone in my room."
  8: "From midnight until three Mrs Grice and I sat up in the nursery, for Clara had the croup."
  9: "From three until morning I slept in the nursery chair."
  10: "The chapel bell tolled once at about half past eleven. I bolted my door and said a psalm."
  11: "Near one I saw a lantern moving from the graveyard toward the stables. The fog hid whoever carried it."
  12: "The estate is entailed on Edmund. I am left nothing, and am owed three quarters' salary besides."
  13: "The crypt key hangs in Mrs Grice's pantry, where anyone might take it. I have never touched it."
  14: "On Monday an unsigned note was pushed under my door, telling me to drink nothing the doctor poured. I burned it."
  15: "This locket was my mother's. It holds a curl of her hair, and is the one thing I have never pawned."
  16: "Dr Voss makes my skin creep. He looks at people as though pricing their skeletons."
  17: "Edmund is harmless and rather sweet, though he rhymes everything with tomb."
  18: "Mrs Grice is stern, but I would trust her with my life."
  19: "I suspect Dr Voss. He worked the seances with wires, and on Sunday Sir Lucian found them and promised him the magistrate."
  20: "The villagers have hated Sir Lucian since he dug up their churchyard looking for Saxons."
questions:
  - ["Account for your movements.", answer, [4, 5, 6, 7, 8, 9]]
  - ["where were you at 11pm", answer, [7]]
  - ["Was anybody with you after midnight?", answer, [8]]
  - ["when did u last see him", answer, [6]]
  - ["What passed between you and the victim?", answer, [6]]
  - ["How was he killed?", answer, [109]]
  - ["how old was sir lucian", answer, [109]]
  - ["who found him", answer, [109]]
  - ["Who was in the house?", answer, [111]]
  - ["who inherits", answer, [12]]
  - ["Do you get anything out of this?", answer, [12]]
  - ["Who's the murderer, in your view?", answer, [19]]
  - ["did he have enemeis", answer, [20, 19]]
  - ["how do you feel about the doctor", answer, [16, 19]]
  - ["Your view of Edmund?", answer, [17]]
  - ["do you get along with mrs grice", answer, [18]]
  - ["Any strange sounds in the night?", answer, [10]]
  - ["have you a husband", answer, [2]]
  - ["What was he like to work for?", answer, [3, 12]]
  - ["what brought you here", answer, [1]]
  - ["Did you see anything unusual?", answer, [11]]
  - ["where was the body", answer, [109]]
  - ["Ever had a sweetheart?", answer, [2]]
  - ["are your folks living", answer, [2]]
  - ["Were you planning to quit?", answer, [6, 7]]
  - ["did anybody keel over", answer, [5]]
  - ["Was the kid poorly?", answer, [8]]
  - ["were the ghosts a con", answer, [19]]
  - ["Has anybody tried warning you?", answer, [14]]
  - ["any keepsakes", answer, [15]]
  - ["Was he behind with wages?", answer, [12]]
  - ["was he popular locally", answer, [20]]
  - ["Is the nephew's verse any good?", answer, [17]]
  - ["how would one get into the vault", answer, [13]]
  - ["Any lights outdoors?", answer, [11]]
  - ["did you get any shut-eye", answer, [9]]
  - ["Why did your last job end?", answer, [1]]
  - ["were you a stand-in for the late mistress", answer, [3]]
  - ["Was anyone facing prison?", answer, [19]]
  - ["who tucked the girl in", answer, [4]]
  - ["Did anyone dabble in the occult yesterday?", answer, [5]]
  - ["is the housekeeper dependable", answer, [18]]
  - ["what did he say to that?", answer, [6], ["what did you tell him", "I gave my notice.", 6]]
  - ["where?", answer, [6], ["when did you last see him", "At ten.", 6]]
  - ["who wrote it", answer, [14], ["any letters?", "A note under my door.", 14]]
  - ["do you still have it?", answer, [14], ["were you warned", "By a note.", 14]]
  - ["what time", answer, [10], ["hear anything", "The chapel bell.", 10]]
  - ["what did you do?", answer, [10], ["did the bell ring", "Once.", 10]]
  - ["could you see who?", answer, [11], ["see anything", "A lantern.", 11]]
  - ["what happened to him", answer, [2], ["ever been engaged", "Once, to a lieutenant.", 2]]
  - ["whats inside", answer, [15], ["what's that locket", "My mother's.", 15]]
  - ["why would he?", answer, [19], ["who did it", "Dr Voss.", 19]]
  - ["how come", answer, [20], ["who disliked him", "The villagers.", 20]]
  - ["until when?", answer, [8], ["where were you at one", "In the nursery.", 8]]
  - ["why?", answer, [3], ["did you like him", "He frightened me.", 3]]
  - ["and before that?", answer, [4], ["where were you at nine", "At the seance.", 5]]
  - ["what did you do next", answer, [7], ["last saw him?", "At ten, on the stairs.", 6]]
  - ["is he dangerous?", answer, [17], ["who gets the estate", "Edmund.", 12]]
  - ["do you trust her", answer, [18], ["who has the crypt key", "It hangs in Mrs Grice's pantry.", 13]]
  - ["was it genuine?", answer, [19], ["what happened in the library", "A seance.", 5]]
  - ["He left you a fortune, didn't he?", correct, [12]]
  - ["You're a widow.", correct, [2]]
  - ["you keep the crypt key", correct, [13]]
  - ["The bell rang three times, I believe.", correct, [10]]
  - ["You meant to stay on, of course.", correct, [6, 7]]
  - ["sir lucian gave you that locket, right?", correct, [15]]
  - ["You were alone at two.", correct, [8]]
  - ["The village adored him.", correct, [20]]
  - ["how did his wife die", unknown, []]
  - ["Where did Voss study?", unknown, []]
  - ["how old is clara", unknown, []]
  - ["Is there a Mr Grice?", unknown, []]
  - ["when was the abbey built", unknown, []]
  - ["Does Edmund have debts?", unknown, []]
  - ["who is the family lawyer", unknown, []]
  - ["What was served at dinner?", unknown, []]
  - ["were there footprints in the crypt", unknown, []]
  - ["Where was Edmund at eleven?", unknown, []]
  - ["how many horses are in the stables", unknown, []]
  - ["What was in his pockets?", unknown, []]
  - ["do you play the piano", unknown, []]
  - ["Is the doctor married?", unknown, []]
  - ["where does the sexton live", unknown, []]
  - ["Was his life insured?", unknown, []]
  - ["how long has mrs grice been here", unknown, []]
  - ["Who will be Clara's guardian?", unknown, []]
  - ["what was his name?", unknown, [], ["were you engaged", "To a lieutenant.", 2]]
  - ["did he find any", unknown, [], ["why dig up the churchyard", "For Saxons.", 20]]
  - ["what colour were they", unknown, [], ["what did he make you do", "Wear her gowns.", 3]]
  - ["where did he buy them?", unknown, [], ["how did Voss fake it", "With wires.", 19]]
