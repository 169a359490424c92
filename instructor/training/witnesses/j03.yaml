name: "Marta Szell"
role: "cipher clerk"
public:
  101: "My name is Marta Szell. I am the cipher clerk."
  102: "I am 29 years old."
  103: "Giles Orde is the second secretary."
  104: "Franz Pichler is the chauffeur."
  105: "Irina Volk is a defector."
  106: "Giles Orde: A languid Etonian with beautiful cuffs."
  107: "Irina Volk: A grey, watchful chemist who always sits facing the door."
  108: "The safe house stands behind a bakery in occupied Vienna. Snow fell all Wednesday night."
  109: "At half past six the chauffeur found Colonel Denis Thrale, fifty-five, dead at his desk. His brandy had been poisoned with cyanide."
  110: "Thrale had run British agents in Austria since the war, and before it taught Greek at Oxford."
  111: "Szell, Orde, Pichler and Volk spent the night in the house. The sentry admitted no one else."
facts:
  1: "I have handled the Colonel's ciphers for four years. He recruited me from an insurance office after I won a crossword competition."
  2: "I am single, having broken off an engagement at Easter. My only relative is a brother, in prison in Budapest for printing leaflets."
  3: "The Colonel was more of a father to me than a chief. He corrected my grammar and remembered my birthday."
  4: "From seven until eight I ate goulash in the kitchen with Franz."
  5: "From eight until half past ten I took shorthand at Madame Volk's debriefing. She wept twice, both times about her cat."
  6: "I last saw the Colonel at eleven, when I brought him a telegram. He said he finally knew who the traitor was, but would not give the name."
  7: "From a quarter past eleven until two I was enciphering in the attic, alone, with the door bolted."
  8: "At two I went to bed on the second floor, and slept in my overcoat until morning."
  9: "About one o'clock I heard two men quarrelling in the study. One was the Colonel; the other spoke too softly to recognise."
  10: "On my way to bed I smelled burning paper on the landing. I looked in the stove and found only ash."
  11: "His will leaves everything to his estranged wife in Bath, except his dictionaries, which come to me."
  12: "I earn six pounds a week. Half goes to a prison warder, so that my brother gets blankets."
  13: "The drinks cabinet has two keys, the Colonel's and Mr Orde's. I hold only the one for the attic."
  14: "The little camera in my drawer is office issue. It has been broken since October, when I dropped it on a tram."
  15: "The telegram came from London and summoned Mr Orde home on Friday. It gave no reason."
  16: "Franz is a rogue, but a kind one. He sells our petrol and spends the proceeds on his mother."
  17: "I pity Madame Volk, though I don't believe half she says. Her story improves with every telling."
  18: "I cannot abide Mr Orde. After four years he still calls me Magda."
  19: "I suspect Mr Orde. Three of our agents were arrested in Prague, and only he knew all their addresses."
  20: "The Russians wanted the Colonel dead. They ran a lorry at him in August, and he limped ever after."
  21: "I speak Hungarian, German and English, but not a word of Russian."
questions:
  - ["What were you doing on Wednesday night?", answer, [4, 5, 7, 8, 6]]
  - ["where were you after midnight", answer, [7, 8]]
  - ["alibi?", answer, [7, 8, 5, 4]]
  - ["were you on your own", answer, [7, 4, 5]]
  - ["When did you last speak to him?", answer, [6]]
  - ["what were his last words to you", answer, [6]]
  - ["How was the Colonel killed?", answer, [109]]
  - ["how old was he", answer, [109]]
  - ["who found him", answer, [109]]
  - ["who was in the house", answer, [111]]
  - ["Who stands to gain?", answer, [11]]
  - ["are you in the will", answer, [11]]
  - ["who's the murderer, in your view", answer, [19]]
  - ["any enemies?", answer, [20]]
  - ["what do you think of the chauffeur", answer, [16]]
  - ["Your impression of Volk?", answer, [17]]
  - ["do you get along with orde", answer, [18, 19]]
  - ["did you hear anythign in the night", answer, [9]]
  - ["Have you a husband?", answer, [2]]
  - ["how well did you know the victim", answer, [3, 1]]
  - ["how did you get this job", answer, [1]]
  - ["where was the body", answer, [109]]
  - ["good at puzzles?", answer, [1]]
  - ["ever come close to tying the knot", answer, [2]]
  - ["any family behind bars?", answer, [2, 12]]
  - ["what did you have for supper", answer, [4]]
  - ["did our defector get emotional", answer, [5]]
  - ["was Thrale onto a mole?", answer, [6]]
  - ["could anybody have walked in on you working", answer, [7]]
  - ["when did you turn in", answer, [8]]
  - ["any raised voices?", answer, [9]]
  - ["was someone destroying documents", answer, [10]]
  - ["was Thrale happily married", answer, [11]]
  - ["greasing any palms?", answer, [12]]
  - ["what's your salary", answer, [12]]
  - ["who could get at his booze", answer, [13]]
  - ["can you take photographs", answer, [14]]
  - ["was anyone being recalled?", answer, [15]]
  - ["anybody working a black market fiddle", answer, [16]]
  - ["is Irina on the level", answer, [17]]
  - ["has any network been blown?", answer, [19]]
  - ["any earlier attempts on his life", answer, [20]]
  - ["what for?", answer, [2], ["where is your brother", "In prison.", 2]]
  - ["when was that", answer, [2], ["were you ever engaged", "Yes, I broke it off.", 2]]
  - ["did he say who?", answer, [6], ["what did he tell you", "That he knew who the traitor was.", 6]]
  - ["until when?", answer, [7], ["where were you at twelve", "In the attic.", 7]]
  - ["who was the other one?", answer, [9], ["hear anything?", "The Colonel quarrelling with a man.", 9]]
  - ["what time", answer, [9], ["was there an argument", "Yes, in the study.", 9]]
  - ["what did you do about it", answer, [10], ["notice anything odd", "A smell of burning paper.", 10]]
  - ["and you?", answer, [11], ["who inherits", "His wife.", 11]]
  - ["how did that happen", answer, [14], ["does your camera work", "It's broken.", 14]]
  - ["did it say why?", answer, [15], ["what was in the telegram", "It summoned Mr Orde home.", 15]]
  - ["why not?", answer, [18], ["do you like Orde", "I cannot abide him.", 18]]
  - ["on what grounds", answer, [19], ["who did it", "Mr Orde, I suspect.", 19]]
  - ["was he hurt?", answer, [20], ["had anyone tried before", "The Russians, with a lorry.", 20]]
  - ["what did it say?", answer, [15], ["why did you go to the study", "To bring him a telegram.", 6]]
  - ["and afterwards?", answer, [5], ["where did you eat", "In the kitchen.", 4]]
  - ["could he have got at the brandy?", answer, [13], ["whom do you suspect", "Mr Orde.", 19]]
  - ["where were you then", answer, [7], ["when was the quarrel", "About one.", 9]]
  - ["what's he like?", answer, [16], ["who did you eat with", "Franz.", 4]]
  - ["You speak fluent Russian, of course.", correct, [21]]
  - ["You're an only child, aren't you?", correct, [2]]
  - ["you were in bed by midnight", correct, [8, 7]]
  - ["You have a key to the drinks cabinet.", correct, [13]]
  - ["The telegram was from Moscow, wasn't it?", correct, [15]]
  - ["So he left you his entire estate.", correct, [11]]
  - ["you dined alone, right?", correct, [4]]
  - ["I hear you're fond of Orde.", correct, [18]]
  - ["where did the cyanide come from", unknown, []]
  - ["what is the sentry's name", unknown, []]
  - ["Is Orde married?", unknown, []]
  - ["how did Volk cross the border", unknown, []]
  - ["who owns the bakery", unknown, []]
  - ["what was the Colonel's code name", unknown, []]
  - ["did Franz fight in the war", unknown, []]
  - ["is the phone tapped", unknown, []]
  - ["What's in the safe?", unknown, []]
  - ["who bought the brandy", unknown, []]
  - ["did Thrale carry a gun", unknown, []]
  - ["how old is Madame Volk", unknown, []]
  - ["who will replace the Colonel", unknown, []]
  - ["were there footprints in the snow", unknown, []]
  - ["where does Pichler sleep", unknown, []]
  - ["does Orde gamble", unknown, []]
  - ["how many glasses were on the desk", unknown, []]
  - ["Do you go to church?", unknown, []]
  - ["what were they arguing about?", unknown, [], ["hear anything", "Two men quarrelling.", 9]]
  - ["who was he?", unknown, [], ["are you engaged", "I broke it off at Easter.", 2]]
  - ["what are they worth", unknown, [], ["what do you get", "His dictionaries.", 11]]
  - ["how long is his sentence", unknown, [], ["any family", "A brother in prison.", 2]]
