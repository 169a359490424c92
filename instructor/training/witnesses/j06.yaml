name: "Amos Tull"
role: "station cook"
public:
  101: "My name is Amos Tull. I am the station cook."
  102: "I am 53 years old."
  103: "Nora Keane is the telegraphist."
  104: "Clive Haddon is the linesman."
  105: "Father Benet is a stranded missionary."
  106: "Clive Haddon: A lean, freckled man who never removes his hat."
  107: "Nora Keane: A brisk young woman with ink on her chin."
  108: "Dry Wells is a telegraph station in the Australian desert. A dust storm closed the track on Monday."
  109: "At five the telegraphist found Superintendent George Amory, forty-nine, dead beside the water tank. His skull had been broken with a spanner."
  110: "Amory came from Adelaide and had governed the station for twelve years by the rule book."
  111: "Tull, Keane, Haddon and Father Benet were the only people within ninety miles."
facts:
  1: "I've cooked here eight years. I used to feed shearers, until a gang at Bourke threw me in the sheep dip over a custard."
  2: "I never married. I support my old mother in Ballarat, who is ninety and still sends me vests."
  3: "The Super hired me fresh out of gaol, when no one else would. We weren't mates, but I owed him."
  4: "From four until seven I was in the kitchen, stewing goat."
  5: "From seven to half past eight I served dinner and washed up. Father Benet dried, and broke a gravy boat."
  6: "I last saw the Super at nine, when I took his cocoa to the office. He asked who'd been buying so much copper in town."
  7: "From 9:15 until 11:30 I played cribbage with Miss Keane on the verandah. She took four shillings off me."
  8: "From half past eleven I slept alone in the lean-to, until I got up at half past four to start the bread."
  9: "The camels started roaring at about one. Something had upset them, I don't know what, and I put the pillow over my head."
  10: "When I got up, Haddon's boots were outside his door, soaking wet. We've had no rain for two years."
  11: "The Super's savings and pension go to his daughter at boarding school. There's nothing for me, nor should there be."
  12: "I did eighteen months for passing dud banknotes. My brother printed them, and misspelled Commonwealth."
  13: "I carry the pantry key. The tool shed is padlocked, and only Haddon can open it."
  14: "The bottle in the flour bin is my rum. I hide it because the Super banned spirits after a fight last Christmas."
  15: "The blood on my apron is the goat's. I killed her yesterday noon, and she had it coming."
  16: "Miss Keane is the best of us, sharp as a tack. She's teaching me long division."
  17: "I like Father Benet well enough, but for a priest he's very shaky on grace."
  18: "Haddon's a sneak and a whinger. I wouldn't lend him a burnt match."
  19: "I reckon Haddon did it. He's been selling the government's wire, and the Super had started counting the coils."
  20: "A drover called Mick Sayle swore to kill the Super for refusing his cattle water. That was in March, and he's not been seen since."
  21: "I'm deaf in the left ear, from an exploding tin of treacle."
questions:
  - ["Where were you yesterday evening?", answer, [4, 5, 7, 8, 6]]
  - ["where were u after 12", answer, [8]]
  - ["Have you an alibi for the night?", answer, [8, 7]]
  - ["did you have company", answer, [7, 8, 5]]
  - ["when did you see him last", answer, [6]]
  - ["what did you and the superintendent talk about", answer, [6]]
  - ["How was he murdered?", answer, [109]]
  - ["how old was the boss", answer, [109]]
  - ["who was first to find him", answer, [109]]
  - ["who all was here", answer, [111]]
  - ["Who is better off for his death?", answer, [11]]
  - ["do you inherit", answer, [11]]
  - ["any idea who did this", answer, [19]]
  - ["had he made enemies", answer, [20]]
  - ["what do you think of Nora", answer, [16]]
  - ["your view of the missionary?", answer, [17]]
  - ["what's Haddon like to live with", answer, [18]]
  - ["Did anything disturb you in the night?", answer, [9]]
  - ["notice anything out of the ordinary", answer, [10, 9]]
  - ["got a wife?", answer, [2]]
  - ["were you on good terms with the victim", answer, [3]]
  - ["tell me about your past", answer, [1, 12]]
  - ["why'd you quit your previous job", answer, [1]]
  - ["any dependants?", answer, [2]]
  - ["did Amory give you a second chance", answer, [3]]
  - ["what was on last night's menu", answer, [4]]
  - ["who helped with dishes", answer, [5]]
  - ["did Amory have a nightcap", answer, [6]]
  - ["are you lucky at cards", answer, [7]]
  - ["early riser?", answer, [8]]
  - ["were any animals spooked", answer, [9]]
  - ["anything odd about anyone's footwear?", answer, [10]]
  - ["did Amory have kids", answer, [11]]
  - ["got a record?", answer, [12, 3]]
  - ["who could get hold of a wrench", answer, [13]]
  - ["keep a secret stash of grog?", answer, [14]]
  - ["explain those red stains", answer, [15]]
  - ["getting any maths lessons?", answer, [16]]
  - ["could our padre be a phoney", answer, [17]]
  - ["anyone pilfering?", answer, [19]]
  - ["any death threats", answer, [20]]
  - ["how's your hearing", answer, [21]]
  - ["where does she live", answer, [2], ["any family", "My old mother.", 2]]
  - ["who else was in on it?", answer, [12], ["why were you in gaol", "Passing dud notes.", 12]]
  - ["how long did you get", answer, [12], ["ever been convicted", "For dud banknotes.", 12]]
  - ["did he say anything?", answer, [6], ["when did you last see him", "At nine, with his cocoa.", 6]]
  - ["till when", answer, [7], ["what did you do after nine", "Played cribbage.", 7]]
  - ["what set them off?", answer, [9], ["hear anything", "The camels roaring.", 9]]
  - ["and what did you do", answer, [9], ["what woke you", "The camels.", 9]]
  - ["why is that odd?", answer, [10], ["see anything", "Haddon's boots were wet.", 10]]
  - ["why hide it", answer, [14], ["whose is the bottle", "Mine.", 14]]
  - ["when did you do that?", answer, [15], ["whose blood is that", "A goat's that I killed.", 15]]
  - ["why him", answer, [19], ["who's the killer", "Haddon, I reckon.", 19]]
  - ["where is he now?", answer, [20], ["who threatened him", "Mick Sayle.", 20]]
  - ["how come?", answer, [21], ["are you deaf", "In one ear.", 21]]
  - ["and after the game?", answer, [8], ["where were you at ten", "At cribbage.", 7]]
  - ["could he get at the tools?", answer, [13], ["who do you suspect", "Haddon.", 19]]
  - ["do you get on with her", answer, [16], ["who did you play with", "Miss Keane.", 7]]
  - ["what were you in for?", answer, [12], ["how did you meet him", "He hired me out of gaol.", 3]]
  - ["and before that?", answer, [4], ["where were you at half seven", "Serving dinner.", 5]]
  - ["You've never been in trouble with the law.", correct, [12, 3]]
  - ["your mother's dead, isn't she", correct, [2]]
  - ["You took him his cocoa at midnight.", correct, [6]]
  - ["You won at cribbage, I hear.", correct, [7]]
  - ["You hold the tool shed key, don't you?", correct, [13]]
  - ["the rum is Haddon's", correct, [14]]
  - ["He left you his savings.", correct, [11]]
  - ["It rained last week, didn't it?", correct, [10]]
  - ["what was the last telegram received", unknown, []]
  - ["Where is Father Benet headed?", unknown, []]
  - ["is Nora engaged", unknown, []]
  - ["how much does the tank hold", unknown, []]
  - ["where was Haddon born", unknown, []]
  - ["what happened to Amory's wife", unknown, []]
  - ["when does the mail come", unknown, []]
  - ["is there a rifle on the station", unknown, []]
  - ["how old is the priest", unknown, []]
  - ["was the Super ill", unknown, []]
  - ["what are your wages", unknown, []]
  - ["who was superintendent before him", unknown, []]
  - ["did he have a lantern with him", unknown, []]
  - ["Does Haddon have children?", unknown, []]
  - ["can you read morse", unknown, []]
  - ["where was Benet at one", unknown, []]
  - ["how long has Miss Keane been here", unknown, []]
  - ["was his watch taken", unknown, []]
  - ["how much is that?", unknown, [], ["who gets his savings", "His daughter.", 11]]
  - ["what does he look like", unknown, [], ["any enemies", "A drover, Mick Sayle.", 20]]
  - ["was he caught too?", unknown, [], ["who printed the notes", "My brother.", 12]]
  - ["what size are they", unknown, [], ["whose boots were wet", "Haddon's.", 10]]
