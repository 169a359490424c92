name: "Colin Abara"
role: "payroll manager"
public:
  101: "My name is Colin Abara. I am the payroll manager."
  102: "I am 52 years old."
  103: "Tessa Quill is the creative director."
  104: "Raj Menon is the IT technician."
  105: "Bev Harker is the receptionist."
  106: "Tessa Quill: A tall, brilliant woman who wears black and is late for everything."
  107: "Bev Harker: A motherly chatterbox who remembers every birthday."
  108: "The Lantern advertising agency occupies the ninth floor of a Leeds tower. Sleet fell throughout last night's office party."
  109: "At half past six a cleaner found the chief executive, Ms Miriam Stroud, dead in the boardroom. She had been struck with a glass trophy."
  110: "Stroud, sixty-one, founded the agency in her garage and never married."
  111: "After the guests left, only Abara, Quill, Menon and Harker remained in the building with her."
facts:
  1: "I have done the payroll here for fourteen years. Earlier I played trombone on cruise ships, until my stomach resigned."
  2: "My husband Neil is a vet. We have twin boys of ten and a three-legged greyhound called Tripod."
  3: "Miriam hired me when I was bankrupt and nobody else would. I was fond of her, and slightly terrified."
  4: "From seven to nine I poured drinks at the party with Bev. I stuck to tonic water, having given up alcohol six years ago."
  5: "From nine until about ten I sat alone at my desk correcting the bonuses, which somebody had entered in euros."
  6: "I last saw Miriam at quarter past ten by the lifts. I told her about some false invoices; she went white and asked for copies by morning."
  7: "Between 10:30 and 11:45 I was in the print room with Raj, fighting a paper jam. I ruined my best shirt with toner."
  8: "At midnight I found my car would not start, so I came back upstairs and slept on the reception sofa until the cleaner screamed."
  9: "Some time near one I was woken by a crash from down the corridor. I blamed the dishwasher and turned over, to my shame."
  10: "Coming back from the car park I noticed wet footprints on the fire stairs. They were small and pointed, and led upwards."
  11: "I get nothing under her will. Her house goes to a donkey sanctuary, and Tessa may buy the agency at half price."
  12: "I earn forty-two thousand and have had no rise in five years. I know what everyone else gets, which does not help."
  13: "I hold the only key to the petty cash safe, on a string round my neck. The boardroom has no lock at all."
  14: "The blue folder holds nine invoices from a firm called Magpie Media. I visited its address on Saturday and found a launderette."
  15: "The tartan umbrella is mine, a present from my mother. I lent it to Bev at lunchtime and have not had it back."
  16: "Tessa is gifted and poisonous. She has reduced three interns to tears since Easter and still calls me Clive."
  17: "Raj is a decent lad, though exhausted. He drives a taxi at weekends to pay for his father's nursing home."
  18: "I adore Bev, but she steams open the post. Tell her a secret at nine and the couriers have it by ten."
  19: "I think Tessa did it. She approved every one of the false invoices, and Miriam always prosecuted."
  20: "Miriam's one real enemy was her former partner, Doug Lyle. She forced him out in 2015, and he sends her a wreath every Christmas."
questions:
  - ["Take me through your evening.", answer, [4, 5, 6, 7, 8]]
  - ["alibi?", answer, [8, 7, 5, 4]]
  - ["Where were you after midnight?", answer, [8, 9, 10]]
  - ["can anyone vouch for you", answer, [7, 4]]
  - ["when did you last see her alive", answer, [6]]
  - ["What did she say to you?", answer, [6]]
  - ["cause of death?", answer, [109]]
  - ["what age was the victim", answer, [110]]
  - ["Who discovered the body?", answer, [109]]
  - ["who was in the building", answer, [111]]
  - ["Who benefits?", answer, [11]]
  - ["are you in the will", answer, [11]]
  - ["Who do you reckon is the murderer?", answer, [19]]
  - ["did anyone hate the boss", answer, [20]]
  - ["How do you feel about Tessa?", answer, [16, 19]]
  - ["do you like raj", answer, [17]]
  - ["did you hear anything in the nigth", answer, [9]]
  - ["Tell me about your family.", answer, [2]]
  - ["did you like her", answer, [3]]
  - ["Notice anything unusual?", answer, [10, 9]]
  - ["how long have you worked here", answer, [1]]
  - ["was the victim married", answer, [110]]
  - ["Are you musical?", answer, [1]]
  - ["any pets", answer, [2]]
  - ["Ever gone bust?", answer, [3]]
  - ["are you on the wagon", answer, [4]]
  - ["Was anyone cooking the books?", answer, [6, 14, 19]]
  - ["who's moonlighting", answer, [17]]
  - ["Who is the office blabbermouth?", answer, [18]]
  - ["where did you kip", answer, [8]]
  - ["Do you feel underpaid?", answer, [12]]
  - ["how did your clothes get stained", answer, [7]]
  - ["Does any charity do well out of this?", answer, [11]]
  - ["anyone bully junior staff?", answer, [16]]
  - ["Do you get seasick?", answer, [1]]
  - ["whose brolly", answer, [15]]
  - ["Done any sleuthing yourself?", answer, [14]]
  - ["any old scores to settle with the deceased?", answer, [20]]
  - ["Why not drive home?", answer, [8]]
  - ["who played barman", answer, [4]]
  - ["Did anybody leave tracks?", answer, [10]]
  - ["any currency mix-ups?", answer, [5]]
  - ["what reason would she have?", answer, [19], ["who killed her", "Tessa, I think.", 19]]
  - ["how did she react", answer, [6], ["what did you tell her", "About the false invoices.", 6]]
  - ["where was this?", answer, [6], ["when did you last see her", "Quarter past ten.", 6]]
  - ["when?", answer, [9], ["hear anything?", "A crash.", 9]]
  - ["did you go and look", answer, [9], ["what woke you", "A crash down the corridor.", 9]]
  - ["which way did they go", answer, [10], ["see anything odd", "Wet footprints.", 10]]
  - ["how old are they?", answer, [2], ["any children", "Twin boys.", 2]]
  - ["since when", answer, [4], ["do you drink", "I gave it up.", 4]]
  - ["why does he need to?", answer, [17], ["has raj another job", "He drives a taxi.", 17]]
  - ["where do you keep it", answer, [13], ["have you any keys", "The one to the safe.", 13]]
  - ["did she return it?", answer, [15], ["who had your umbrella", "I lent it to Bev.", 15]]
  - ["what did he have against her", answer, [20], ["any enemies", "Doug Lyle.", 20]]
  - ["for how long?", answer, [7], ["were you with raj", "Yes, in the print room.", 7]]
  - ["then what", answer, [5], ["where were you at eight", "Pouring drinks until nine.", 4]]
  - ["and after that?", answer, [8], ["where were you at eleven", "In the print room.", 7]]
  - ["who signed them off?", answer, [19], ["whats in the folder", "Nine invoices.", 14]]
  - ["does she inherit anything", answer, [11], ["who do you suspect", "Tessa.", 19]]
  - ["what's he like?", answer, [17], ["who helped with the printer", "Raj.", 7]]
  - ["You went home at midnight, didn't you?", correct, [8]]
  - ["you were drunk at the party", correct, [4]]
  - ["She left you the house, I gather.", correct, [11]]
  - ["You're a bachelor, aren't you?", correct, [2]]
  - ["the boardroom was locked", correct, [13]]
  - ["You had a big rise last year.", correct, [12]]
  - ["You were alone in the print room, yes?", correct, [7]]
  - ["those footprints were large, right", correct, [10]]
  - ["what was the trophy awarded for", unknown, []]
  - ["Does Tessa have children?", unknown, []]
  - ["how old is bev", unknown, []]
  - ["Who catered the party?", unknown, []]
  - ["what was miriam's password", unknown, []]
  - ["Where does Doug Lyle live?", unknown, []]
  - ["how much is in the safe", unknown, []]
  - ["Was the victim ill?", unknown, []]
  - ["who is the agency's biggest client", unknown, []]
  - ["What does Raj think of Bev?", unknown, []]
  - ["did she have life insurance", unknown, []]
  - ["What is the cleaner's name?", unknown, []]
  - ["is the cctv working", unknown, []]
  - ["Where was Bev at one o'clock?", unknown, []]
  - ["who is her solicitor", unknown, []]
  - ["Where did you go to school?", unknown, []]
  - ["wheres her phone", unknown, []]
  - ["What car does Tessa drive?", unknown, []]
  - ["how did you two meet?", unknown, [], ["are you married", "Yes, to Neil.", 2]]
  - ["what make is it", unknown, [], ["why did you stay", "My car would not start.", 8]]
  - ["how much were they for?", unknown, [], ["what is in the folder", "Nine invoices.", 14]]
  - ["what were their names", unknown, [], ["is tessa unkind", "She made three interns cry.", 16]]
