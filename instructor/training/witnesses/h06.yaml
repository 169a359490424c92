name: "Niamh Corrigan"
role: "night sister"
public:
  101: "My name is Niamh Corrigan. I am the night sister."
  102: "I am 45 years old."
  103: "Dr Owen Prys is the anaesthetist."
  104: "Hana Sato is the pharmacist."
  105: "Len Mudge is the porter."
  106: "Dr Owen Prys: A rumpled, genial man who yawns between sentences."
  107: "Hana Sato: A precise young woman with three pens in her pocket."
  108: "The Beeches is a private clinic outside Harrogate. Snow closed its drive at eight last night."
  109: "At six the breakfast cook found Professor Giles Hartnell dead at his desk. He had been injected with morphine."
  110: "Hartnell, sixty-four, was a celebrated hip surgeon and the clinic's founder. He leaves a wife, Celia."
  111: "Apart from five bedridden patients, only Corrigan, Prys, Sato and Mudge were in the clinic with him."
facts:
  1: "I have worked nights here for eleven years. Before nursing I spent two years in a convent, and left over the early mornings."
  2: "I never married. I share a bungalow with my mother, who is eighty-three and thinks I am the lodger."
  3: "I respected the Professor's hands and disliked the rest of him. He blocked my promotion to matron last autumn."
  4: "From eight to nine I took the handover and did the drug round with Hana."
  5: "From nine until eleven I sat with Mrs Bloom in room three, who was frightened of her operation. We did a jigsaw of Venice."
  6: "I last saw the Professor at ten past eleven, when I brought his cocoa. He said somebody would be struck off by Easter, and seemed pleased."
  7: "From half past eleven to one I wrote up charts at the nurses' station, alone. I may have closed my eyes for twenty minutes."
  8: "From one until half past two I shared toast with Len in the kitchen. After that I was on the ward until morning."
  9: "At about a quarter to one I heard the lift go up to the office floor. It came down again ten minutes later."
  10: "Around three I saw Dr Prys in the car park in his shirtsleeves, pushing something into the snow. I could not see what."
  11: "There is nothing for me in his will. His wife takes the house, and Dr Prys gets the controlling share of the clinic."
  12: "Mother's carers cost nine hundred a month. I pawned my father's watch in November to keep up."
  13: "The drugs cupboard needs two keys, mine and Hana's. Dr Prys has a separate supply in theatre, which nobody checks."
  14: "Two pages have been cut from the theatre register, both from last June. I discovered it on Tuesday and told the Professor."
  15: "The green cardigan in his office is mine. I took it off to mop up the cocoa I had spilled."
  16: "Dr Prys is lovely with patients, and I pity him. His hands shake until he has visited his locker."
  17: "Hana is a stickler, and I approve. She once reported herself for losing an aspirin."
  18: "Len is a good soul and bone idle. He runs a sweepstake on the patients' discharge dates."
  19: "I fear it was Dr Prys. A woman died under his anaesthetic in June, and the Professor had stopped covering for him."
  20: "A former patient, Major Teal, swore to ruin the Professor for replacing the wrong hip. He pickets the gate on Fridays."
questions:
  - ["Tell me where you were all night.", answer, [4, 5, 6, 7, 8]]
  - ["do you have an alibi", answer, [7, 8, 5, 4]]
  - ["What were you up to after twelve?", answer, [7, 8]]
  - ["who were you with", answer, [8, 5, 4]]
  - ["When was the last time you saw him alive?", answer, [6]]
  - ["did he say anything to you", answer, [6]]
  - ["how was he murdered", answer, [109]]
  - ["What age was the professor?", answer, [110]]
  - ["who discoverd him", answer, [109]]
  - ["Who else was on the premises?", answer, [111]]
  - ["who's better off with him dead", answer, [11, 19]]
  - ["Will you inherit?", answer, [11]]
  - ["who's your prime suspect", answer, [19]]
  - ["Had the victim made enemies?", answer, [20]]
  - ["tell me what you think of len", answer, [18]]
  - ["How do you find Hana?", answer, [17]]
  - ["did you hear anything", answer, [9]]
  - ["Is there a husband?", answer, [2]]
  - ["what did you think of the victim", answer, [3]]
  - ["Did you spot anything strange?", answer, [10]]
  - ["any money troubles", answer, [12]]
  - ["was he married", answer, [110, 11]]
  - ["Were you once a nun?", answer, [1]]
  - ["any dementia in your family", answer, [2]]
  - ["Were you ever passed over?", answer, [3]]
  - ["did anyone have jitters about surgery", answer, [5]]
  - ["Did you nod off on duty?", answer, [7]]
  - ["get a bite to eat?", answer, [8]]
  - ["Anyone use an elevator?", answer, [9]]
  - ["did anybody bury evidence", answer, [10]]
  - ["Had to hock anything?", answer, [12]]
  - ["who could get at narcotics", answer, [13]]
  - ["Any records doctored?", answer, [14]]
  - ["whose woolly was upstairs", answer, [15]]
  - ["Does anyone hit the bottle?", answer, [16]]
  - ["who goes by the book", answer, [17]]
  - ["Any gambling among staff?", answer, [18]]
  - ["did he ever botch an operation", answer, [20]]
  - ["Who is a slacker?", answer, [18]]
  - ["what mood was your boss in", answer, [6]]
  - ["Any protesters?", answer, [20]]
  - ["has something been hushed up", answer, [19, 14]]
  - ["why did you leave?", answer, [1], ["what did you do before", "I was in a convent.", 1]]
  - ["when was this", answer, [3], ["why dislike him", "He blocked my promotion.", 3]]
  - ["who did he mean?", answer, [6], ["what did he say", "That somebody would be struck off.", 6]]
  - ["for how long", answer, [7], ["did you sleep", "I may have closed my eyes.", 7]]
  - ["did it come back?", answer, [9], ["hear anything", "The lift going up.", 9]]
  - ["what was it", answer, [10], ["what was prys doing", "Pushing something into the snow.", 10]]
  - ["at what time?", answer, [10], ["see anybody outside", "Dr Prys.", 10]]
  - ["who does get it then", answer, [11], ["did he leave you money", "Nothing.", 11]]
  - ["what did you do about it", answer, [14], ["anything wrong with the register", "Two pages are cut out.", 14]]
  - ["how did it get there?", answer, [15], ["whose cardigan is in the office", "Mine.", 15]]
  - ["what makes you say that", answer, [19], ["who did it", "Dr Prys, I fear.", 19]]
  - ["whatever for?", answer, [20], ["did anyone threaten him", "Major Teal.", 20]]
  - ["how old is she", answer, [2], ["who do you live with", "My mother.", 2]]
  - ["and after that", answer, [5], ["what did you do at eight", "The drug round.", 4]]
  - ["what did you do then?", answer, [8], ["where were you at midnight", "Writing up charts until one.", 7]]
  - ["is that expensive?", answer, [12], ["do you look after your mother", "She lives with me.", 2]]
  - ["could he get morphine", answer, [13], ["who do you suspect", "Dr Prys.", 19]]
  - ["what happened that month?", answer, [19], ["which pages are missing", "Two from last June.", 14]]
  - ["You took him tea, didn't you?", correct, [6]]
  - ["you live alone", correct, [2]]
  - ["Your key alone opens the drugs cupboard.", correct, [13]]
  - ["His wife gets control of the clinic, I suppose.", correct, [11]]
  - ["that's hana's cardigan, right?", correct, [15]]
  - ["He made you matron, I hear.", correct, [3]]
  - ["You saw Len in the car park, didn't you?", correct, [10]]
  - ["you're new here", correct, [1]]
  - ["Where was his wife last night?", unknown, []]
  - ["does prys have children", unknown, []]
  - ["How long has Len worked here?", unknown, []]
  - ["where is the syringe", unknown, []]
  - ["Did the Professor have a mistress?", unknown, []]
  - ["how old is hana", unknown, []]
  - ["What does a hip operation cost?", unknown, []]
  - ["who is in room five", unknown, []]
  - ["Where did he study?", unknown, []]
  - ["was his window open", unknown, []]
  - ["What was he working on at his desk?", unknown, []]
  - ["does len have a record", unknown, []]
  - ["Which regiment was the Major in?", unknown, []]
  - ["did he play golf", unknown, []]
  - ["Where does Hana live?", unknown, []]
  - ["is the clinic insured", unknown, []]
  - ["What did your father do?", unknown, []]
  - ["who rang the police", unknown, []]
  - ["what was her name?", unknown, [], ["what happened in june", "A woman died.", 19]]
  - ["how much did you get for it", unknown, [], ["pawned anything", "My father's watch.", 12]]
  - ["what did you talk about?", unknown, [], ["who were you with at two", "Len, in the kitchen.", 8]]
  - ["who usually wins", unknown, [], ["what does len run", "A sweepstake.", 18]]
