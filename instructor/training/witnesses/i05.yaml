name: "Dorrin Flint"
role: "dragon keeper"
public:
  101: "My name is Dorrin Flint. I am the dragon keeper."
  102: "I am 140 years old."
  103: "Sylwen is the apprentice."
  104: "Lord Carrow is the royal auditor."
  105: "Pim is the cook."
  106: "Sylwen: A quick, hollow-eyed elf with singed sleeves."
  107: "Lord Carrow: A plump courtier who brings his own cushion."
  108: "The Tower of Ouse floats a mile above the moor. Sleet grounded all flights last night."
  109: "At six the cook found Archmage Belisar, aged two hundred, in the observatory, his skull broken with a crystal ball."
  110: "Belisar ended the Goblin War and had lived on the reputation ever since."
  111: "The keeper, Sylwen, Lord Carrow and Pim were the only others in the tower."
facts:
  1: "I have mucked out dragons here for forty years. I was a silver miner until the roof came down and cured me of ceilings."
  2: "My wife left me for a travelling tinker. Our son is a sergeant in the city watch and never writes."
  3: "The Archmage and I rubbed along well enough, provided we kept six floors apart."
  4: "From five to seven I fed the dragons, three sheep apiece."
  5: "From seven to eight I ate with everyone in the refectory. Carrow asked about some missing gold and the Archmage turned purple."
  6: "I last saw him at half past eight in the roost. He said he was selling old Ember, and I called him a maggot."
  7: "From nine until midnight I sat up alone with an egg that was due to hatch."
  8: "From midnight to two Pim and I toasted the hatchling in the kitchen, in plum brandy."
  9: "After two I snored in the hayloft until the alarm."
  10: "At about eleven a green flash lit the top windows. Every dragon howled, and I spent ten minutes singing them quiet."
  11: "I heard someone sobbing on the back stair as I went down at midnight. I could not place the voice."
  12: "Sylwen gets the tower and the spellbooks. I get the dragons, without a penny to feed them."
  13: "The observatory opens to a password, changed weekly. Only Sylwen was told it."
  14: "My fireproof gloves vanished on Thursday. They turned up this morning in the rain barrel, with blood on the left thumb."
  15: "I wear an iron charm from my grandmother, which stops any spell from touching me."
  16: "Sylwen is a good lass worked half to death, and I am fond of her."
  17: "Lord Carrow is a pompous bladder, but he can add."
  18: "Pim is my best friend, and could not keep a secret in a locked jar."
  19: "I fear it was Sylwen. He published her great spell under his own name, and she found out on Monday."
  20: "The Witch of Marl has sent him a dead crow every birthday since he jilted her."
questions:
  - ["alibi?", answer, [7, 8, 9, 5, 4]]
  - ["Where did you go after midnight?", answer, [8, 9]]
  - ["did you have company", answer, [8, 7]]
  - ["When did you last see the Archmage?", answer, [6]]
  - ["what did you two discuss", answer, [6]]
  - ["how was the victim murdered", answer, [109]]
  - ["How old was he?", answer, [109]]
  - ["who found belisar", answer, [109]]
  - ["Who else was in the tower?", answer, [111]]
  - ["who stands to gain", answer, [12]]
  - ["What did he leave you?", answer, [12]]
  - ["who would you bet did it", answer, [19]]
  - ["Had he any enemies?", answer, [20]]
  - ["what do you think of sylwen", answer, [16, 19]]
  - ["Your opinion of the auditor?", answer, [17]]
  - ["tell me about Pim", answer, [18, 105]]
  - ["heard anything wierd?", answer, [11, 10]]
  - ["Are you married?", answer, [2]]
  - ["did you like him", answer, [3]]
  - ["What do you do here?", answer, [1, 101]]
  - ["notice anything strange last night", answer, [10, 11]]
  - ["what was the weather like", answer, [108]]
  - ["Are you claustrophobic?", answer, [1]]
  - ["does your boy keep in touch", answer, [2]]
  - ["Did you two have words?", answer, [6]]
  - ["were the books being cooked", answer, [5]]
  - ["Any new arrivals among your beasts?", answer, [8, 7]]
  - ["did you hit the bottle", answer, [8]]
  - ["Did something spook your animals?", answer, [10]]
  - ["was anybody in tears", answer, [11]]
  - ["Could you be hexed?", answer, [15]]
  - ["is the cook a blabbermouth", answer, [18]]
  - ["Was he a plagiarist?", answer, [19]]
  - ["any old flames with a grudge", answer, [20]]
  - ["Who could get into that room?", answer, [13]]
  - ["any stained clothing", answer, [14]]
  - ["Is the auditor good at sums?", answer, [17]]
  - ["what do your beasts eat", answer, [4]]
  - ["Did he treat his apprentice like a drudge?", answer, [16]]
  - ["got any heirlooms", answer, [15]]
  - ["Ever been down a pit?", answer, [1]]
  - ["where did you bed down", answer, [9]]
  - ["how did he react?", answer, [5], ["what did Carrow ask", "About missing gold.", 5]]
  - ["what did you say?", answer, [6], ["what did he want", "To sell old Ember.", 6]]
  - ["around when", answer, [10], ["see anything", "A green flash.", 10]]
  - ["what did you do then", answer, [10], ["did the dragons react", "They howled.", 10]]
  - ["who was it?", answer, [11], ["hear anything", "Sobbing.", 11]]
  - ["whereabouts?", answer, [11], ["any odd sounds", "Someone crying.", 11]]
  - ["did you get them back", answer, [14], ["lost anything", "My gloves.", 14]]
  - ["who knew it?", answer, [13], ["was the door locked", "It takes a password.", 13]]
  - ["what does it do", answer, [15], ["what's round your neck", "An iron charm.", 15]]
  - ["why would she", answer, [19], ["who did it", "Sylwen, I fear.", 19]]
  - ["when did she learn that?", answer, [19], ["her motive?", "He stole her spell.", 19]]
  - ["what's her grievance", answer, [20], ["any enemies", "The Witch of Marl.", 20]]
  - ["for whom?", answer, [2], ["where's your wife", "She left me.", 2]]
  - ["and later?", answer, [8], ["where were you at ten", "With an egg.", 7]]
  - ["before that?", answer, [4], ["where were you at half seven", "In the refectory.", 5]]
  - ["could she get in?", answer, [13], ["who do you suspect", "Sylwen.", 19]]
  - ["are you two friendly", answer, [18], ["who was with you", "Pim.", 8]]
  - ["do you like the man", answer, [17], ["who raised the gold", "Carrow asked about it.", 5]]
  - ["The tower is yours now, I take it.", correct, [12]]
  - ["You knew the password, didn't you?", correct, [13]]
  - ["the flash was red", correct, [10]]
  - ["You found the body, didn't you?", correct, [109]]
  - ["Your gloves are still missing.", correct, [14]]
  - ["you've been a keeper all your life, right", correct, [1]]
  - ["You and Pim can't stand each other.", correct, [18]]
  - ["You missed dinner.", correct, [5]]
  - ["what keeps the tower up", unknown, []]
  - ["How old is Sylwen?", unknown, []]
  - ["is carrow married", unknown, []]
  - ["Where did the crystal ball come from?", unknown, []]
  - ["who trained belisar", unknown, []]
  - ["Where was Carrow at eleven?", unknown, []]
  - ["how fast can a dragon fly", unknown, []]
  - ["Did he have a familiar?", unknown, []]
  - ["where is Pim from", unknown, []]
  - ["What started the Goblin War?", unknown, []]
  - ["who drew up the will", unknown, []]
  - ["Does Sylwen have a lover?", unknown, []]
  - ["where is his staff", unknown, []]
  - ["What was he studying last night?", unknown, []]
  - ["what is pim paid", unknown, []]
  - ["Which room is Carrow's?", unknown, []]
  - ["has the king been told", unknown, []]
  - ["What colour is Ember?", unknown, []]
  - ["to whom?", unknown, [], ["what did he say", "He was selling Ember.", 6]]
  - ["how much was it", unknown, [], ["what came up at dinner", "Missing gold.", 5]]
  - ["what does it do?", unknown, [], ["what did he steal", "Her great spell.", 19]]
  - ["male or female?", unknown, [], ["what were you toasting", "The hatchling.", 8]]
