name: "Isobel Marchant"
role: "victim's wife"
public:
  101: "My name is Isobel Marchant. I am the victim's wife."
  102: "I am 38 years old."
  103: "Captain Rudd is the yacht's master."
  104: "Felix Oram is the victim's business partner."
  105: "Kitty Marchant is the victim's daughter."
  106: "Captain Rudd: A grizzled man who rations his words like water."
  107: "Felix Oram: A plump, damp financier in a new yachting cap."
  108: "The steam yacht Halcyon lies at anchor off Corfu, after a night of thunder."
  109: "The cabin boy found Cyrus Marchant dead in the chart room at half past five. His skull had been broken with a sextant."
  110: "Marchant, sixty-one, began as a rivet boy and ended owning two shipyards."
  111: "His wife, his daughter, Oram, Captain Rudd and the cabin boy were aboard; the crew had shore leave."
facts:
  1: "I was Cyrus's typist for three years before he proposed. He dictated it, and I corrected the grammar."
  2: "We were married eight years and had no children. Kitty is his by his first wife, who drowned."
  3: "I loved him, which nobody believes. We quarrelled only about his cigars."
  4: "From eight to half past nine we all dined under the awning, until the rain got into the lobster."
  5: "From half past nine to eleven I did a jigsaw with Kitty in the saloon. It was Windsor Castle, and mostly sky."
  6: "I last saw Cyrus at eleven, at my cabin door. He said we might soon be poor and asked if I'd mind; I said not much."
  7: "From eleven to half past twelve I wrote to my sister, alone in my cabin."
  8: "At half past twelve I went on deck for ten minutes, feeling seasick. Then I went to bed by myself until morning."
  9: "While on deck I heard oars, moving off towards the town. It was too dark to see who was rowing."
  10: "Yesterday at noon Cyrus gave the Captain a month's notice for drunkenness. The Captain saluted and said nothing whatever."
  11: "I get the Surrey house and two thousand a year. Kitty has the rest at twenty-five, and Felix takes control of the firm."
  12: "Only Cyrus and Felix knew the combination of the safe. The chart room has no lock at all."
  13: "A cable came for Cyrus at teatime, from Glasgow, in cipher. He decoded it himself and put it in his shoe."
  14: "I trod on a cufflink outside the chart room this morning. It is onyx, without initials, and I have it in my bag."
  15: "Captain Rudd is a fine seaman ruined by grief. He lost his son at Jutland."
  16: "Felix makes my skin crawl. He once put his hand on my knee at a memorial service."
  17: "Kitty is spoilt, but I am fond of her. She has only lately stopped calling me Miss Dobbs."
  18: "I believe Felix killed him. He has been forging Cyrus's name on bills since January, and Cyrus had begun to guess."
  19: "The riveters' union hated Cyrus after last year's lockout. They burned him in effigy, and he asked for a photograph."
  20: "I cannot swim or row, and I sprained my right wrist at Naples on the gangway."
questions:
  - ["Where were you all evening?", answer, [4, 5, 6, 7, 8]]
  - ["tell me your whereabouts", answer, [7, 8, 5, 4, 6]]
  - ["What about after midnight?", answer, [7, 8]]
  - ["anyone with you?", answer, [5, 7, 8, 4]]
  - ["when did you last see your husband", answer, [6]]
  - ["What were his last words to you?", answer, [6]]
  - ["what was the murder weapon", answer, [109]]
  - ["How old was he?", answer, [110]]
  - ["who found him", answer, [109]]
  - ["Who was present?", answer, [111]]
  - ["what does the will say", answer, [11]]
  - ["Has he provided for you?", answer, [11]]
  - ["who murdered the victim", answer, [18]]
  - ["did he have any enemies", answer, [19]]
  - ["What sort of man do you think the Captain is?", answer, [15]]
  - ["do you like oram", answer, [16, 18]]
  - ["How do you get along with Kitty?", answer, [17]]
  - ["hear anything strange last night", answer, [9]]
  - ["Was it a happy marriage?", answer, [3]]
  - ["do you have childen", answer, [2]]
  - ["how did you meet him", answer, [1]]
  - ["Have you found any clues?", answer, [14]]
  - ["Did you ever earn your own bread?", answer, [1]]
  - ["what became of your predecessor", answer, [2]]
  - ["Was he a smoker?", answer, [3]]
  - ["did the weather spoil the meal", answer, [4]]
  - ["Fond of puzzles?", answer, [5]]
  - ["was he going bust", answer, [6]]
  - ["Catch up on any correspondence?", answer, [7]]
  - ["are you a good sailor", answer, [8]]
  - ["Did a dinghy leave?", answer, [9]]
  - ["had anyone got the boot", answer, [10]]
  - ["Does the skipper tipple?", answer, [10]]
  - ["who runs the business now", answer, [11]]
  - ["Who could open the strongbox?", answer, [12]]
  - ["any secret messages", answer, [13]]
  - ["Has Rudd had a bereavement?", answer, [15]]
  - ["did oram ever make a pass", answer, [16]]
  - ["What's your maiden name?", answer, [17]]
  - ["is the partner on the fiddle", answer, [18]]
  - ["Any labour trouble?", answer, [19]]
  - ["why the bandage", answer, [20]]
  - ["why would he do that", answer, [18], ["who did it", "Felix.", 18]]
  - ["since when?", answer, [18], ["is felix honest", "He forges bills.", 18]]
  - ["who was it?", answer, [9], ["hear anything", "Someone rowing.", 9]]
  - ["in which direction", answer, [9], ["any noises", "Oars.", 9]]
  - ["how did he take it", answer, [10], ["was anyone sacked", "The Captain.", 10]]
  - ["what for?", answer, [10], ["trouble with rudd?", "He was given notice.", 10]]
  - ["where from", answer, [13], ["any telegrams", "One cable.", 13]]
  - ["what did he do with it?", answer, [13], ["did he get news", "A cable came.", 13]]
  - ["describe it", answer, [14], ["find anything", "A cufflink.", 14]]
  - ["what did you reply", answer, [6], ["what did he say", "That we might be poor.", 6]]
  - ["how long were you there", answer, [8], ["did you leave your cabin", "I went on deck.", 8]]
  - ["what about?", answer, [3], ["did you quarrel", "Rarely.", 3]]
  - ["how did that happen", answer, [20], ["are you hurt", "A sprained wrist.", 20]]
  - ["and later?", answer, [5], ["where were you at eight", "At dinner.", 4]]
  - ["what did you do next", answer, [7], ["when did you last see him", "At eleven.", 6]]
  - ["notice anything up there?", answer, [9], ["did you go out", "On deck, briefly.", 8]]
  - ["does he gain by it", answer, [11], ["who do you suspect", "Felix.", 18]]
  - ["and the captain?", answer, [15], ["opinion of kitty", "Spoilt.", 17]]
  - ["You inherit everything, of course.", correct, [11]]
  - ["Kitty is your own daughter, isn't she?", correct, [2]]
  - ["you stayed in your cabin all night", correct, [8]]
  - ["You know the safe combination.", correct, [12]]
  - ["You're a strong swimmer, I hear.", correct, [20]]
  - ["so you were newlyweds", correct, [2]]
  - ["The cable was from London, wasn't it?", correct, [13]]
  - ["You last saw him at dinner.", correct, [6]]
  - ["what did the yacht cost", unknown, []]
  - ["Is Kitty engaged?", unknown, []]
  - ["where was felix at midnight", unknown, []]
  - ["What is kept in the safe?", unknown, []]
  - ["what's the next port", unknown, []]
  - ["Is Oram married?", unknown, []]
  - ["how old is the cabin boy", unknown, []]
  - ["Where was your honeymoon?", unknown, []]
  - ["did cyrus have brothers", unknown, []]
  - ["How long has Rudd commanded her?", unknown, []]
  - ["was he insured", unknown, []]
  - ["Where was Kitty educated?", unknown, []]
  - ["do you speak greek", unknown, []]
  - ["Is there a gun aboard?", unknown, []]
  - ["who is his banker", unknown, []]
  - ["Was his watch broken?", unknown, []]
  - ["what did your father do", unknown, []]
  - ["Who chose this cruise?", unknown, []]
  - ["what did it say?", unknown, [], ["any telegrams", "One, in cipher.", 13]]
  - ["where does she live", unknown, [], ["who were you writing to", "My sister.", 7]]
  - ["for how much?", unknown, [], ["why felix", "He forged bills.", 18]]
  - ["what year was that", unknown, [], ["what became of his first wife", "She drowned.", 2]]
