name: "Derek Amsel"
role: "warehouse shift leader"
public:
  101: "My name is Derek Amsel. I am the warehouse shift leader."
  102: "I am 50 years old."
  103: "Joy Mensah is the union representative."
  104: "Stefan Kral is the security guard."
  105: "Lacey Dunn is the stock controller."
  106: "Joy Mensah: A formidable grandmother who carries the rule book in her handbag."
  107: "Stefan Kral: A huge, courteous man with a squeaking boot."
  108: "The Swiftbox depot stands beside the motorway near Rugby. Freezing fog stopped the lorries last night."
  109: "At four a driver found the general manager, Mr Neville Crake, dead in aisle twelve. He had been strangled with packing strap."
  110: "Crake, forty-nine, was a former management consultant, sent by head office to cut costs."
  111: "Amsel, Mensah, Kral and Dunn made up the entire night shift."
facts:
  1: "I have run the night shift for eight years. I used to keep goal for Walsall reserves, until my knee bent the other way."
  2: "My wife Sandra left me for a driving instructor. Our daughter Chloe is expecting in May, and I am building the cot."
  3: "Crake and I were at school together, which he preferred to forget. He timed my lavatory breaks with a stopwatch."
  4: "From nine to ten I briefed the shift in the canteen. All three of them were there, and none was listening."
  5: "From ten until half past eleven I drove the forklift in bay two, with Joy checking off the pallets."
  6: "I last saw Crake at twenty to twelve in his office. He told me to choose thirty people for redundancy, and I refused."
  7: "From midnight to one I sat alone in my car, eating a pork pie and listening to the cricket from Australia."
  8: "From one until the driver shouted I was sorting returns on the mezzanine. Lacey joined me at about two, out of breath."
  9: "At half past one or so I heard the shutter on bay five go up. No lorry was due, and I meant to ask Stefan about it."
  10: "From my car I saw a torch moving about in the electronics cage. Whoever held it was wearing a bobble hat."
  11: "He would not have left me a paper clip. I understand everything goes to his mother in Torquay."
  12: "I am three months behind with the rent. I put my savings into a friend's alpaca farm, and the alpacas ate them."
  13: "My pass opens the loading bays but not the electronics cage. Only Lacey and Crake could get in there."
  14: "The strap cutter with the taped handle is mine. I lent it to Stefan on Monday to open a tin of biscuits."
  15: "The brown envelope in my locker holds a complaint about Crake, signed by sixty staff. I was going to post it on Friday."
  16: "Joy frightens me, in a good way. She got my job back when I was suspended for shouting at a customer."
  17: "Stefan is a gentleman and a hopeless guard. He spends his shifts studying dentistry with his back to the monitors."
  18: "Lacey is too smooth for my liking. She earns less than I do and has just been to the Maldives twice."
  19: "I reckon it was Lacey. Two hundred phones have been written off as damaged since summer, and Crake had asked to see the pieces."
  20: "Half the county hated Crake. A packer he sacked, Wayne Botting, slashed his tyres in October."
questions:
  - ["Where were you last night?", answer, [4, 5, 6, 7, 8]]
  - ["can you prove where you were", answer, [8, 5, 7, 4]]
  - ["What did you do from midnight on?", answer, [7, 8]]
  - ["was anybody with you", answer, [8, 5, 7, 4]]
  - ["when did you last speak to him", answer, [6]]
  - ["What did you talk about with the manager?", answer, [6]]
  - ["whats the murder weapon", answer, [109]]
  - ["how old was crake", answer, [110]]
  - ["Who found the victim?", answer, [109]]
  - ["who was working last night", answer, [111]]
  - ["Who gets his estate?", answer, [11]]
  - ["did he leave you anything", answer, [11]]
  - ["Who did it, in your opinion?", answer, [19]]
  - ["was he unpopular", answer, [20, 15]]
  - ["What do you think of Lacey?", answer, [18, 19]]
  - ["whats stefan like", answer, [17]]
  - ["Any odd sounds?", answer, [9]]
  - ["are you marrried", answer, [2]]
  - ["How long had you known him?", answer, [3]]
  - ["did you see anything weird", answer, [10]]
  - ["How are your finances?", answer, [12]]
  - ["who is joy", answer, [103, 106]]
  - ["Were you ever a footballer?", answer, [1]]
  - ["going to be a grandad?", answer, [2]]
  - ["Was he a micromanager?", answer, [3]]
  - ["were layoffs coming", answer, [6]]
  - ["Did you ever stand up to him?", answer, [6, 15]]
  - ["do you follow sport", answer, [7]]
  - ["Had anybody been running?", answer, [8]]
  - ["any unscheduled deliveries", answer, [9]]
  - ["Spot a prowler?", answer, [10]]
  - ["made any bad investments", answer, [12]]
  - ["Is your landlord chasing you?", answer, [12]]
  - ["was there a petition", answer, [15]]
  - ["Ever been disciplined?", answer, [16]]
  - ["does anyone watch cctv", answer, [17]]
  - ["Who lives beyond their means?", answer, [18]]
  - ["anything fall off the back of a lorry", answer, [19]]
  - ["Was his motor ever vandalised?", answer, [20]]
  - ["any old injuries", answer, [1]]
  - ["Are you handy with wood?", answer, [2]]
  - ["who's next of kin", answer, [11]]
  - ["why did you stop?", answer, [1], ["what did you do before", "I kept goal.", 1]]
  - ["who for?", answer, [2], ["where's your wife", "She left me.", 2]]
  - ["and did you?", answer, [6], ["what did he want", "Me to choose people for redundancy.", 6]]
  - ["how many", answer, [6], ["were there to be job cuts", "Yes, he told me so.", 6]]
  - ["on your own?", answer, [7], ["where were you at half twelve", "In my car.", 7]]
  - ["how did she seem", answer, [8], ["did lacey join you", "At about two.", 8]]
  - ["roughly when?", answer, [9], ["hear anything", "A shutter going up.", 9]]
  - ["could you see who", answer, [10], ["see anything", "A torch in the cage.", 10]]
  - ["who can then?", answer, [13], ["can you open the cage", "No.", 13]]
  - ["what did he want it for", answer, [14], ["who had your cutter", "Stefan.", 14]]
  - ["what were you going to do with it", answer, [15], ["whats in the envelope", "A complaint.", 15]]
  - ["why her?", answer, [19], ["who killed him", "Lacey, I reckon.", 19]]
  - ["what did he do", answer, [20], ["any enemies", "Wayne Botting.", 20]]
  - ["and next?", answer, [5], ["where were you at nine", "Briefing the shift.", 4]]
  - ["where did you go then", answer, [7], ["when did you last see him", "Twenty to twelve.", 6]]
  - ["who has access to it?", answer, [13], ["where was the torch", "In the electronics cage.", 10]]
  - ["do you get on with her", answer, [16], ["who checked the pallets", "Joy.", 5]]
  - ["hear anything from up there?", answer, [9], ["where were you after one", "On the mezzanine.", 8]]
  - ["You agreed to pick the names, didn't you?", correct, [6]]
  - ["you first met him at this depot", correct, [3]]
  - ["Your pass opens everything.", correct, [13]]
  - ["Lacey was with you from one, right?", correct, [8]]
  - ["the cutter is stefan's", correct, [14]]
  - ["That envelope is full of cash, isn't it?", correct, [15]]
  - ["You're comfortably off, I gather.", correct, [12]]
  - ["you spent your break in the canteen at midnight", correct, [7]]
  - ["What did Crake earn?", unknown, []]
  - ["does lacey have a boyfriend", unknown, []]
  - ["Where is Stefan from?", unknown, []]
  - ["what is stored in aisle twelve", unknown, []]
  - ["How old is Joy?", unknown, []]
  - ["who owns swiftbox", unknown, []]
  - ["Where is Wayne Botting now?", unknown, []]
  - ["did crake have hobbies", unknown, []]
  - ["What was the driver's name?", unknown, []]
  - ["where was joy at two", unknown, []]
  - ["Was his wallet taken?", unknown, []]
  - ["how long has lacey worked here", unknown, []]
  - ["Does Joy like Stefan?", unknown, []]
  - ["who will replace him", unknown, []]
  - ["What was on his computer?", unknown, []]
  - ["did he smoke", unknown, []]
  - ["When was the last fire drill?", unknown, []]
  - ["have you got siblings", unknown, []]
  - ["what colour?", unknown, [], ["what were they wearing", "A bobble hat.", 10]]
  - ["who was winning", unknown, [], ["what were you listening to", "The cricket.", 7]]
  - ["boy or girl?", unknown, [], ["any family news", "Chloe is expecting.", 2]]
  - ["who did she go with", unknown, [], ["where did lacey holiday", "The Maldives.", 18]]
