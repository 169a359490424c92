name: "Sam Tuckett"
role: "dining-car steward"
public:
  101: "My name is Sam Tuckett. I am the dining-car steward."
  102: "I am 44 years old."
  103: "Miss Ingram is the victim's nurse."
  104: "Leonard Vosper is a barrister."
  105: "Mrs Keane is a novelist."
  106: "Miss Ingram: A starched, watchful woman with cold hands."
  107: "Leonard Vosper: A handsome man who pauses as though for applause."
  108: "The Highland sleeper is stuck in a snowdrift north of Blair Atholl."
  109: "The guard found Mr Justice Harbin dead in his berth at six. He had been smothered with a pillow."
  110: "The judge, seventy-seven, had retired last spring after sentencing thirty men to hang."
  111: "The rear coaches held only the judge, his nurse, Vosper, Mrs Keane, Tuckett and the guard."
facts:
  1: "Sixteen years I've carried soup on this line. Before that I boxed as a welterweight, which is where the nose went."
  2: "I've a wife, Flo, and four girls in Kentish Town. I come to work for the quiet."
  3: "The judge travelled with us every month and always had my table. He never tipped, but he knew my name, and I liked him."
  4: "From half seven to half nine I served two sittings of dinner, in full view of everybody."
  5: "From half nine to half ten I washed up with the cook, who got off at Crewe."
  6: "I last saw the judge at eleven, when I brought his hot milk. He said he'd recognised a face at dinner, from an old trial."
  7: "From a quarter past eleven to one I counted stock in the pantry on my own. We were a bottle of brandy short."
  8: "From one until half five I slept across two chairs in the dining car. The guard passed through at three and covered me up."
  9: "When we hit the drift, about two, I woke and heard a woman sobbing towards the sleepers. I couldn't say which, and I dozed off again."
  10: "At dinner the judge told Mr Vosper he'd never make a KC. Mr Vosper went purple and left his pudding."
  11: "I don't get a farthing. Nurse told me she's down for a thousand pounds, and the rest goes to a dogs' home."
  12: "Any berth opens with a square carriage key. The guard has one and I have one, which never leaves my waistcoat."
  13: "I found a locket under table three when I swept up. There's a young man's photograph inside, and I handed it to the guard."
  14: "The judge was writing his memoirs in a red notebook. It was on his blanket at eleven, and it's gone now."
  15: "Nurse Ingram's a tartar, but a straight one. She tasted everything before he ate it."
  16: "Mr Vosper's a snob who snaps his fingers. I serve him last on principle."
  17: "Mrs Keane's a real lady, only sad. She looks out of the window even in tunnels."
  18: "I'm sorry to say I suspect Mrs Keane. She told me, over a sherry, that he hanged her brother in 1919."
  19: "Half of Dartmoor had it in for him. He got threatening letters weekly and marked the spelling."
  20: "I was fined once, ten shillings, for hitting a man who kicked a horse. That's all the police have on me."
questions:
  - ["what's your alibi", answer, [7, 8, 5, 4, 6]]
  - ["How did you spend the evening?", answer, [4, 5, 6, 7]]
  - ["where were u after 12", answer, [7, 8]]
  - ["Can anybody back that up, where you were?", answer, [8, 5, 4, 7]]
  - ["when was he last seen by you", answer, [6]]
  - ["Did he say anything?", answer, [6]]
  - ["how did the judge die", answer, [109]]
  - ["victim's age?", answer, [110]]
  - ["Who raised the alarm?", answer, [109]]
  - ["who was on the train", answer, [111]]
  - ["Who stands to gain?", answer, [11]]
  - ["anything left to you?", answer, [11]]
  - ["who's the killer in your opinion", answer, [18]]
  - ["Had the victim any enemies?", answer, [19, 18]]
  - ["what do you make of the nurse", answer, [15]]
  - ["Like Vosper?", answer, [16]]
  - ["your impression of mrs keane", answer, [17, 18]]
  - ["did you hear anythign", answer, [9]]
  - ["Married man?", answer, [2]]
  - ["had you met him before", answer, [3]]
  - ["any arguments last night", answer, [10]]
  - ["Tell me about your job.", answer, [1, 101]]
  - ["Ever been in the ring?", answer, [1]]
  - ["where's home", answer, [2]]
  - ["Was he a regular?", answer, [3]]
  - ["was the old boy stingy", answer, [3]]
  - ["Is the chef still aboard?", answer, [5]]
  - ["did he have a bedtime drink", answer, [6]]
  - ["Had he spotted somebody out of his past?", answer, [6]]
  - ["any booze gone walkabout", answer, [7]]
  - ["Where do you kip?", answer, [8]]
  - ["anyone in tears", answer, [9]]
  - ["Was the barrister taken down a peg?", answer, [10]]
  - ["does any charity benefit", answer, [11]]
  - ["Who can get into a locked compartment?", answer, [12]]
  - ["any jewellery turn up", answer, [13]]
  - ["Was he about to tell all in print?", answer, [14]]
  - ["were precautions taken against poison", answer, [15]]
  - ["Does the novelist have an old score to settle?", answer, [18]]
  - ["any hate mail", answer, [19]]
  - ["Got any form?", answer, [20]]
  - ["are you a violent sort", answer, [20]]
  - ["why her?", answer, [18], ["who did it", "Mrs Keane.", 18]]
  - ["how do you know", answer, [18], ["what's her motive", "He hanged her brother.", 18]]
  - ["who was it", answer, [9], ["hear anything", "A woman sobbing.", 9]]
  - ["what time was that", answer, [9], ["anything in the night", "Sobbing.", 9]]
  - ["and what did you do?", answer, [9], ["what woke you", "The drift, then sobbing.", 9]]
  - ["how did he take that", answer, [10], ["any words at dinner", "He snubbed Vosper.", 10]]
  - ["where exactly?", answer, [13], ["find anything", "A locket.", 13]]
  - ["who has it now", answer, [13], ["any clues", "I found a locket.", 13]]
  - ["when did you last see it", answer, [14], ["anything missing", "His notebook.", 14]]
  - ["says who?", answer, [11], ["who inherits", "Nurse gets a thousand.", 11]]
  - ["what for", answer, [20], ["ever in trouble", "Fined once.", 20]]
  - ["how often?", answer, [19], ["was he threatened", "By letter.", 19]]
  - ["from where?", answer, [6], ["what did he say", "He'd recognised a face.", 6]]
  - ["after that?", answer, [5], ["where were you at eight", "Serving dinner.", 4]]
  - ["and when you'd finished?", answer, [8], ["where were you at midnight", "Counting stock.", 7]]
  - ["do you trust her", answer, [15], ["who gains", "The nurse.", 11]]
  - ["what about vosper", answer, [16], ["what do you think of the nurse", "A tartar.", 15]]
  - ["where did you go from there", answer, [7], ["when did you last see him", "At eleven.", 6]]
  - ["You'd never seen him before, had you?", correct, [3]]
  - ["He was a big tipper.", correct, [3]]
  - ["you brought him whisky", correct, [6]]
  - ["You were awake all night, I believe.", correct, [8]]
  - ["You kept the locket, didn't you?", correct, [13]]
  - ["only the guard has a key", correct, [12]]
  - ["The nurse gets everything.", correct, [11]]
  - ["How are your sons?", correct, [2]]
  - ["what books has mrs keane written", unknown, []]
  - ["Why is Vosper going north?", unknown, []]
  - ["what illness did the judge have", unknown, []]
  - ["How long has the nurse been with him?", unknown, []]
  - ["when is the snowplough due", unknown, []]
  - ["What's the guard's name?", unknown, []]
  - ["was the judge married", unknown, []]
  - ["Where was Vosper at two?", unknown, []]
  - ["what soup was it", unknown, []]
  - ["How much luggage had he?", unknown, []]
  - ["does vosper have debts", unknown, []]
  - ["Are you in the union?", unknown, []]
  - ["where did the nurse train", unknown, []]
  - ["Was his reading lamp on?", unknown, []]
  - ["who booked his ticket", unknown, []]
  - ["Is Mr Keane alive?", unknown, []]
  - ["what do they pay you", unknown, []]
  - ["Did the judge have a publisher?", unknown, []]
  - ["what had he done?", unknown, [], ["why keane", "Her brother was hanged.", 18]]
  - ["is it gold", unknown, [], ["find anything", "A locket.", 13]]
  - ["win any titles?", unknown, [], ["what did you do before", "I boxed.", 1]]
  - ["what are their names", unknown, [], ["children?", "Four girls.", 2]]
