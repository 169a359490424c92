name: "Ines Okoro"
role: "hydroponics chief"
public:
  101: "My name is Ines Okoro. I am the hydroponics chief."
  102: "I am 47 years old."
  103: "Pavel Drozd is the quartermaster."
  104: "Mei Sandoval is the station doctor."
  105: "Jory Flint is the shuttle pilot."
  106: "Pavel Drozd: A broad, slow-spoken man who labels his own socks."
  107: "Jory Flint: A restless young Martian with a racing licence and no savings."
  108: "Kestrel Station mines ice on Callisto. A radiation storm has grounded all flights since Monday."
  109: "At six this morning a maintenance cadet found Commander Anton Reeve dead in airlock two. He had been suffocated."
  110: "Reeve, fifty-eight and a widower, flew freighters for twenty years before taking command of the station."
  111: "Only Okoro, Drozd, Sandoval and Flint were in the inner ring with him overnight."
facts:
  1: "I have run the greenhouse for nine years. Before that I taught botany in Lagos, where the air was free and nobody thanked me for it."
  2: "I am divorced, quite cheerfully. My daughter Ada studies law on Luna and writes whenever her rent is due."
  3: "The Commander recruited me himself at a conference. We were friends until April, when he halved my water ration."
  4: "From seven until eight I ate noodles in the galley with Dr Sandoval."
  5: "Between eight and half past nine I was alone in the greenhouse, pollinating tomatoes with a paintbrush. The bees died in transit."
  6: "I last saw the Commander at 9:40 in his office. I begged for a new pump, and he laughed and told me to ask after the audit."
  7: "From ten until midnight I played chess with Flint in the observation dome. He lost three games and blamed the gravity."
  8: "Just after midnight I went to my cabin, swallowed half a sleeping tablet and slept alone until the six o'clock siren."
  9: "Around half past eleven I heard two men shouting below the dome. I caught only the word manifest, and could not place either voice."
  10: "On my way to bed I saw someone in an orange suit pushing a trolley towards the cargo bay. The visor was down."
  11: "His will leaves me a lemon tree and nothing else. His shares go to a nephew on Ceres."
  12: "I owe the company eleven thousand credits for my daughter's tuition. They dock my pay monthly, with a little note of thanks."
  13: "My keycard opens the greenhouse and my cabin, nothing more. Only the Commander and Drozd had cards for the airlocks."
  14: "My pruning knife has a green handle and was my father's. It vanished from my bench on Tuesday; I have no idea who took it."
  15: "The silver flask is mine. It holds plum brandy, which I distil behind the compost tanks against four separate regulations."
  16: "Drozd is a miser with other people's property. He once made me sign in triplicate for a spoon."
  17: "Dr Sandoval is the best of us. She sat up three nights when I had pneumonia last winter."
  18: "Flint is a sweet fool who bets on anything that moves. I would trust him with my life, but not my wallet."
  19: "I suspect Drozd. Forty oxygen cylinders have gone missing from his stores since June, and the Commander had ordered an audit for Friday."
  20: "The miners hated the Commander for cancelling their home leave. One sent him an unsigned threat last month, which he framed."
questions:
  - ["where were you last night", answer, [4, 5, 6, 7, 8]]
  - ["Have you got an alibi?", answer, [7, 8, 5, 4]]
  - ["what did you do after midnight", answer, [8, 10]]
  - ["was anyone with you?", answer, [7, 4, 5, 8]]
  - ["When did you last see the victim?", answer, [6]]
  - ["what did you and he talk about", answer, [6]]
  - ["how did he die", answer, [109]]
  - ["How old was the commander?", answer, [110]]
  - ["who found him", answer, [109]]
  - ["Who else was here overnight?", answer, [111]]
  - ["who gains from his death", answer, [11, 19]]
  - ["did he leave you anything?", answer, [11]]
  - ["who killed him", answer, [19]]
  - ["Did he have any enemies?", answer, [20]]
  - ["what do you think of drozd", answer, [16, 19]]
  - ["Your opinion of the doctor?", answer, [17]]
  - ["hear anything odd?", answer, [9]]
  - ["are you married", answer, [2]]
  - ["how did you get on with the victim", answer, [3]]
  - ["did you see anythign suspicious", answer, [10]]
  - ["What do you do here?", answer, [1, 101]]
  - ["how old are you", answer, [102]]
  - ["any kids?", answer, [2]]
  - ["Ever worked in a classroom?", answer, [1]]
  - ["are you in the red", answer, [12]]
  - ["Who makes moonshine round here?", answer, [15]]
  - ["does the pilot like a flutter", answer, [18]]
  - ["Been under the weather lately?", answer, [17]]
  - ["who's the tightwad", answer, [16]]
  - ["Need any help nodding off?", answer, [8]]
  - ["anybody got sticky fingers?", answer, [19, 14]]
  - ["Was there a slanging match?", answer, [9]]
  - ["what soured things between you", answer, [3]]
  - ["Did he get hate mail?", answer, [20]]
  - ["what did you have for supper", answer, [4]]
  - ["Do you keep insects?", answer, [5]]
  - ["is your pilot a sore loser", answer, [7]]
  - ["Own any family heirlooms?", answer, [14]]
  - ["were you headhunted", answer, [3]]
  - ["Who could get outside?", answer, [13]]
  - ["any equipment need replacing?", answer, [6]]
  - ["Do you ever bend rules?", answer, [15]]
  - ["why him?", answer, [19], ["who did it", "Drozd, I think.", 19]]
  - ["since when?", answer, [19], ["is anything missing from stores", "Forty oxygen cylinders.", 19]]
  - ["who was it?", answer, [10], ["see anyone about?", "Someone in an orange suit.", 10]]
  - ["what time was that?", answer, [9], ["hear anything", "Two men shouting.", 9]]
  - ["about what?", answer, [9], ["did anyone argue", "Two men, below the dome.", 9]]
  - ["how did he take it?", answer, [6], ["what did you want from him", "I begged for a new pump.", 6]]
  - ["who won", answer, [7], ["what were you doing at eleven", "Playing chess with Flint.", 7]]
  - ["and the rest?", answer, [11], ["what do you inherit", "A lemon tree.", 11]]
  - ["what for", answer, [12], ["any debts", "Eleven thousand credits.", 12]]
  - ["Who has it now?", answer, [14], ["where is your knife", "It vanished on Tuesday.", 14]]
  - ["where does she live", answer, [2], ["have you children", "A daughter, Ada.", 2]]
  - ["what did he do about it", answer, [20], ["was he threatened", "Yes, last month.", 20]]
  - ["and before that?", answer, [1], ["how long have you been here", "Nine years.", 1]]
  - ["and what did you do then?", answer, [5], ["where did you eat", "In the galley, until eight.", 4]]
  - ["and afterwards?", answer, [8, 10], ["where were you at ten", "At chess until midnight.", 7]]
  - ["could he open the airlock?", answer, [13], ["whom do you suspect", "Drozd.", 19]]
  - ["do you like her?", answer, [17], ["who did you dine with", "Dr Sandoval.", 4]]
  - ["where did you go next", answer, [7], ["when did you last see him", "At 9:40 in his office.", 6]]
  - ["You inherit his shares, I understand.", correct, [11]]
  - ["Your card opens the airlocks, doesn't it?", correct, [13]]
  - ["you had dinner alone", correct, [4]]
  - ["You last saw him in the galley, right?", correct, [6]]
  - ["So you have no children.", correct, [2]]
  - ["the flask is Flint's", correct, [15]]
  - ["You only arrived last year, didn't you?", correct, [1]]
  - ["Flint beat you at chess, I hear.", correct, [7]]
  - ["what is the nephew's name", unknown, []]
  - ["Is Drozd married?", unknown, []]
  - ["how old is the doctor", unknown, []]
  - ["What did the commander have for dinner?", unknown, []]
  - ["how did his wife die", unknown, []]
  - ["Who built the station?", unknown, []]
  - ["are there cameras in the airlock", unknown, []]
  - ["Where did Sandoval train?", unknown, []]
  - ["did the victim keep a diary", unknown, []]
  - ["What does Flint think of Drozd?", unknown, []]
  - ["when will the storm end", unknown, []]
  - ["Was he on any medication?", unknown, []]
  - ["who takes command now", unknown, []]
  - ["What is your ex-husband's job?", unknown, []]
  - ["how much fuel is in the shuttle", unknown, []]
  - ["Was the Commander religious?", unknown, []]
  - ["whose fingerprints are on the hatch", unknown, []]
  - ["do you have a brother", unknown, []]
  - ["what are they worth?", unknown, [], ["who gets his shares", "A nephew on Ceres.", 11]]
  - ["who cooked them", unknown, [], ["what did you eat", "Noodles.", 4]]
  - ["what was he wearing?", unknown, [], ["when did you last see him", "At 9:40.", 6]]
  - ["where did he buy it", unknown, [], ["whose knife was it", "My father's.", 14]]
