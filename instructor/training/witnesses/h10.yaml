name: "Farah Whitlock"
role: "radio producer"
public:
  101: "My name is Farah Whitlock. I am the radio producer."
  102: "I am 39 years old."
  103: "Gus Pell is the sound engineer."
  104: "Imogen Tate is the newsreader."
  105: "Martin Oake is the station manager."
  106: "Imogen Tate: A poised woman with a voice like warm milk."
  107: "Martin Oake: A damp, hearty man who says going forward."
  108: "Coast FM broadcasts from the end of a pier. A gale closed the walkway at nine last night."
  109: "At five the weather presenter found Mr Barry Dane, the star host, dead in the record library. His skull had been fractured."
  110: "Dane, sixty-seven, had presented the late phone-in for thirty years and owned a third of the station."
  111: "Whitlock, Pell, Tate and Oake were stranded in the building with him."
facts:
  1: "I have produced Barry's show for seven years, chiefly by cutting him off in time. Before that I answered emergency calls for the ambulance service."
  2: "My partner Tom works on the oil rigs. We have a daughter of four, who thinks he lives in the telephone."
  3: "Barry was a monster, and I shall miss him. He forgot my name on air, yet paid for my mother's funeral."
  4: "From eight to ten I was in the office, lining up callers and sharing a curry with Imogen."
  5: "From ten to midnight I sat in the control room with Gus while Barry broadcast. We lost the signal for three minutes at eleven."
  6: "I last saw Barry at ten past twelve by the coffee machine. He said his memoirs would finish someone here, and winked."
  7: "From a quarter past twelve until two I edited the podcast alone in booth three."
  8: "From two until five I dozed under my desk in a promotional sleeping bag. Imogen was snoring across the room throughout."
  9: "At about one I took off my headphones and heard a heavy thud overhead. I thought the gale had brought down a sign."
  10: "Just before two I saw Martin drop something shiny off the fire escape into the sea. He did not notice me."
  11: "Barry left me his nine thousand records, heaven help me. His shares go to Imogen, nobody knows why."
  12: "I have been offered a job in London at twice the pay. I accepted on Monday and had not dared tell Barry."
  13: "The record library is kept locked. Barry had one key and Martin has the other; I have to ask."
  14: "The silver microphone is Barry's lifetime award and weighs four kilos. It was on the library shelf at teatime, and now it is gone."
  15: "The red memory stick holds Barry's memoirs. He gave it to me on Sunday for safe keeping, but I do not know the password."
  16: "Gus is a grump with a golden ear, and I trust him. He has not spoken to Barry since a row about a parking space."
  17: "Imogen is kinder than she sounds. She grew up in foster homes and has been trying to trace her father."
  18: "Martin is a coward in a lanyard. He dismissed our last receptionist by text, from the next room."
  19: "I think it was Martin. Our prize competitions are always won by his relations, and Barry had worked it out."
  20: "A caller known as Keith from Hove has threatened Barry weekly for years. It began with a remark about his pigeons."
questions:
  - ["Describe your evening for me.", answer, [4, 5, 6, 7, 8]]
  - ["got an alibi", answer, [7, 8, 5, 4]]
  - ["Where were you after midnight?", answer, [7, 8, 6]]
  - ["were you by yourself", answer, [7, 8, 5, 4]]
  - ["When did you last set eyes on him?", answer, [6]]
  - ["what did he tell you", answer, [6]]
  - ["How did the victim die?", answer, [109]]
  - ["his age?", answer, [110]]
  - ["who found barry", answer, [109]]
  - ["Who else was here?", answer, [111]]
  - ["who gains", answer, [11, 19]]
  - ["Are you a beneficiary?", answer, [11]]
  - ["do you suspect anyone", answer, [19]]
  - ["Had he been threatened?", answer, [20]]
  - ["how do you rate gus", answer, [16]]
  - ["What do you think of the station manager?", answer, [18, 19]]
  - ["hear anything strange last nite", answer, [9]]
  - ["Do you have a family?", answer, [2]]
  - ["what was he like", answer, [3]]
  - ["Did you see anything I should know about?", answer, [10]]
  - ["who has keys", answer, [13]]
  - ["Why couldn't anyone leave?", answer, [108, 111]]
  - ["ever been a 999 dispatcher", answer, [1]]
  - ["Is your other half away much?", answer, [2]]
  - ["did he have a generous streak", answer, [3]]
  - ["Get a takeaway?", answer, [4]]
  - ["any dead air", answer, [5]]
  - ["Was he going to spill the beans?", answer, [6]]
  - ["did you get any shut-eye", answer, [8]]
  - ["Any bumps in the night?", answer, [9]]
  - ["did anyone ditch evidence", answer, [10]]
  - ["Who gets the vinyl?", answer, [11]]
  - ["are you moving on to pastures new", answer, [12]]
  - ["Any trophies missing?", answer, [14]]
  - ["where's the manuscript", answer, [15]]
  - ["Was anybody giving him the silent treatment?", answer, [16]]
  - ["who had a rough childhood", answer, [17]]
  - ["Anyone get the boot lately?", answer, [18]]
  - ["are the quizzes rigged", answer, [19]]
  - ["Any crank listeners?", answer, [20]]
  - ["who's spineless", answer, [18]]
  - ["Were you hiding something from him?", answer, [12]]
  - ["and before?", answer, [1], ["how long have you produced him", "Seven years.", 1]]
  - ["how old?", answer, [2], ["any kids", "A daughter.", 2]]
  - ["for how long", answer, [5], ["any problems with the show", "We lost the signal.", 5]]
  - ["who did he mean", answer, [6], ["what did he say", "His memoirs would finish someone.", 6]]
  - ["what did you think it was?", answer, [9], ["hear anything", "A heavy thud.", 9]]
  - ["did he see you", answer, [10], ["what did martin do", "Dropped something in the sea.", 10]]
  - ["what was it?", answer, [10], ["see anything", "Martin dropping something.", 10]]
  - ["why her", answer, [11], ["who gets his shares", "Imogen.", 11]]
  - ["did he know?", answer, [12], ["are you leaving", "For a job in London.", 12]]
  - ["can you open it", answer, [15], ["whats on the stick", "His memoirs.", 15]]
  - ["over what?", answer, [16], ["did gus fall out with him", "They had a row.", 16]]
  - ["what reason had he", answer, [19], ["who did it", "Martin, I think.", 19]]
  - ["how did that start", answer, [20], ["any enemies", "Keith from Hove.", 20]]
  - ["and after the show?", answer, [6, 7], ["where were you at eleven", "In the control room.", 5]]
  - ["then?", answer, [8], ["where were you at one", "Editing until two.", 7]]
  - ["where are they now", answer, [15], ["what was he writing", "His memoirs.", 6]]
  - ["could he get into the library?", answer, [13], ["who do you suspect", "Martin.", 19]]
  - ["what's she like", answer, [17], ["who did you eat with", "Imogen.", 4]]
  - ["You have a library key, don't you?", correct, [13]]
  - ["his shares go to you", correct, [11]]
  - ["You turned down the London job.", correct, [12]]
  - ["Gus was with you in the booth, wasn't he?", correct, [7]]
  - ["you stole that memory stick", correct, [15]]
  - ["The thud was at three, I understand.", correct, [9]]
  - ["It was Gus on the fire escape, right?", correct, [10]]
  - ["gus and barry were best mates", correct, [16]]
  - ["Was Barry married?", unknown, []]
  - ["how old is imogen", unknown, []]
  - ["What was last night's topic?", unknown, []]
  - ["where was gus at one", unknown, []]
  - ["Who owns the rest of the station?", unknown, []]
  - ["did barry have debts", unknown, []]
  - ["Who is his publisher?", unknown, []]
  - ["how many listeners do you have", unknown, []]
  - ["Where does Martin live?", unknown, []]
  - ["did he take any pills", unknown, []]
  - ["Does Gus have children?", unknown, []]
  - ["who was the last caller", unknown, []]
  - ["What was Barry paid?", unknown, []]
  - ["is there a camera on the pier", unknown, []]
  - ["What does Imogen think of Martin?", unknown, []]
  - ["what was his favourite song", unknown, []]
  - ["Who will host the show now?", unknown, []]
  - ["did you go to university", unknown, []]
  - ["what did she die of?", unknown, [], ["was he kind", "He paid for my mother's funeral.", 3]]
  - ["when do you start", unknown, [], ["got a new job", "In London.", 12]]
  - ["what were the prizes?", unknown, [], ["who wins the competitions", "Martin's relations.", 19]]
  - ["where did you meet him", unknown, [], ["who is tom", "My partner.", 2]]
