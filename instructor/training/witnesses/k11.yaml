name: Kwame Boateng
role: school caretaker
public:
  101: "My name is Kwame Boateng. I am the school caretaker."
  102: "I am 57 years old."
  103: "Grace Addo is the deputy head."
  104: "Samuel Quaye is the chemistry master."
  105: "Efua Mensah is the secretary."
  106: "Grace Addo: An upright woman whose silence empties corridors."
  107: "Samuel Quaye: A dandy with acid holes in his cuffs."
  108: "Harmattan dust hid the Cape Coast girls' school on prize day."
  109: "At six a prefect found the headmistress, Miss Comfort Ansah, sixty-five, dead at her desk. Her cocoa held cyanide."
  110: "Miss Ansah founded the school with six pupils under a mango tree."
  111: "Boateng, Quaye, Mrs Addo and Miss Mensah were the only staff on the grounds."
facts:
  1: "I have been caretaker for fourteen years. I was a ship's stoker before, and seasick for all of it."
  2: "My wife sells cloth in the market and is richer than I am. We have five children."
  3: "Miss Ansah employed me, and taught me to read when I was forty-four. She was not gentle about it."
  4: "From six to eight I stacked three hundred chairs in the hall."
  5: "From eight to nine I ate kenkey at the gate with Miss Mensah, who was waiting for a taxi."
  6: "From nine to half past ten I fought the generator, with Mr Quaye holding the lamp."
  7: "From half past ten to midnight I made my rounds alone, and killed a cobra by the latrines."
  8: "From midnight I was asleep in the lodge beside my wife."
  9: "I last saw Madam at eleven, through her window. I told her to rest, and she corrected my grammar."
  10: "Near half past eleven I saw a light in the laboratory. By the time I got there, whoever it was had gone."
  11: "She left everything to a scholarship fund. Mrs Addo becomes head, and I get a dictionary."
  12: "I borrowed from a moneylender for my mother's funeral. It will take two more years to clear."
  13: "I carry keys to every door, but not the poison cupboard. Only Mr Quaye has that."
  14: "Miss Mensah makes the cocoa each evening, and leaves the flask outside the study at eight."
  15: "I found next month's examination papers in the dustbin on Tuesday. I took them straight to Madam."
  16: "Mrs Addo is fair, and I respect her. She has waited twenty years for that chair."
  17: "Mr Quaye is too smooth for me. He has never once wiped his feet."
  18: "Miss Mensah is a kind girl who listens at doors."
  19: "I suspect Mr Quaye. He was selling questions to rich parents, and Madam meant to call the police."
  20: "A chief's nephew claims the playing field is his. He swore in court that he would bury her."
questions:
  - ["where were you yesterday evening", answer, [4, 5, 6, 7, 8]]
  - ["where were you after 12", answer, [8]]
  - ["did anyone see you", answer, [5, 6, 8]]
  - ["when did you last see the headmistress", answer, [9]]
  - ["did you speak to her", answer, [9]]
  - ["how was she killed", answer, [109]]
  - ["how old was the victim", answer, [109]]
  - ["who found Miss Ansah", answer, [109]]
  - ["who was on the premises", answer, [111]]
  - ["who benefits from her death", answer, [11]]
  - ["what do you get in the will", answer, [11]]
  - ["who did this", answer, [19]]
  - ["did she have any enemies", answer, [20]]
  - ["what do you think of Mrs Addo", answer, [16]]
  - ["do you like Quaye", answer, [17]]
  - ["your opinion of the secretary", answer, [18]]
  - ["did you see anything odd", answer, [10]]
  - ["are you a married man", answer, [2]]
  - ["how did you know her", answer, [3]]
  - ["whats your job", answer, [101, 1]]
  - ["what keys do you have", answer, [13]]
  - ["tell me about her life", answer, [110]]
  - ["ever been a sailor", answer, [1]]
  - ["who's the breadwinner at home", answer, [2]]
  - ["big brood?", answer, [2]]
  - ["were you illiterate", answer, [3]]
  - ["who tidied after the ceremony", answer, [4]]
  - ["have any dinner?", answer, [5]]
  - ["trouble with electricity?", answer, [6]]
  - ["any snakes about", answer, [7]]
  - ["did you patrol", answer, [7]]
  - ["was she a pedant", answer, [9]]
  - ["any intruders", answer, [10]]
  - ["who steps into her shoes", answer, [11]]
  - ["in hock to a loan shark?", answer, [12]]
  - ["recent bereavement?", answer, [12]]
  - ["who could get at cyanide", answer, [13]]
  - ["was her drink unattended", answer, [14]]
  - ["anything in the trash", answer, [15]]
  - ["any eavesdroppers", answer, [18]]
  - ["land disputes?", answer, [20]]
  - ["anyone running a racket", answer, [19]]
  - ["why do you think so", answer, [19], ["who did it", "Mr Quaye.", 19]]
  - ["to whom?", answer, [19], ["why Quaye", "He sold questions.", 19]]
  - ["who was in there", answer, [10], ["see anything", "A light in the lab.", 10]]
  - ["when was that", answer, [10], ["anything odd", "A light.", 10]]
  - ["what did she say back", answer, [9], ["what did you say", "To rest.", 9]]
  - ["what did you do with them", answer, [15], ["find anything", "Exam papers.", 15]]
  - ["which day", answer, [15], ["anything unusual", "Papers in the bin.", 15]]
  - ["what for", answer, [12], ["debts", "To a moneylender.", 12]]
  - ["who does?", answer, [13], ["poison cupboard key?", "I don't have it.", 13]]
  - ["where does she put it", answer, [14], ["who makes the cocoa", "Miss Mensah.", 14]]
  - ["did he threaten her", answer, [20], ["enemies", "A chief's nephew.", 20]]
  - ["why was she there", answer, [5], ["who did you eat with", "Miss Mensah.", 5]]
  - ["how old were you", answer, [3], ["was she good to you", "She taught me to read.", 3]]
  - ["and then", answer, [7], ["where at ten", "At the generator.", 6]]
  - ["after which?", answer, [8], ["where at eleven", "On my rounds.", 7]]
  - ["what do you think of her", answer, [16], ["who becomes head", "Mrs Addo.", 11]]
  - ["do you get on", answer, [17], ["who held the lamp", "Mr Quaye.", 6]]
  - ["before that", answer, [4], ["where at 8:30", "At the gate.", 5]]
  - ["You have the poison cupboard key.", correct, [13]]
  - ["You made her cocoa, didn't you?", correct, [14]]
  - ["Her money goes to you.", correct, [11]]
  - ["You're a widower.", correct, [2]]
  - ["She was stabbed, right?", correct, [109]]
  - ["Quaye did the rounds with you.", correct, [7]]
  - ["you burned the papers", correct, [15]]
  - ["You last saw her at six.", correct, [9]]
  - ["who won the prizes", unknown, []]
  - ["where was Mrs Addo at eleven", unknown, []]
  - ["how old is Quaye", unknown, []]
  - ["is Efua engaged", unknown, []]
  - ["what are the school fees", unknown, []]
  - ["what was she writing", unknown, []]
  - ["did she have siblings", unknown, []]
  - ["which prefect was it", unknown, []]
  - ["where did Quaye study", unknown, []]
  - ["was she in good health", unknown, []]
  - ["what are your wages", unknown, []]
  - ["does Addo have children", unknown, []]
  - ["who was guest speaker", unknown, []]
  - ["how much cyanide is missing", unknown, []]
  - ["who runs the scholarship fund", unknown, []]
  - ["which church did she attend", unknown, []]
  - ["where does Mensah live", unknown, []]
  - ["was the desk searched", unknown, []]
  - ["how much did he charge", unknown, [], ["why Quaye", "He sold questions.", 19]]
  - ["which line", unknown, [], ["previous job", "Ship's stoker.", 1]]
  - ["what with", unknown, [], ["any snakes", "I killed a cobra.", 7]]
  - ["their names?", unknown, [], ["children", "Five.", 2]]
