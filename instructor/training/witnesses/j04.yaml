name: "Dougal Ferris"
role: "boatman"
public:
  101: "My name is Dougal Ferris. I am the boatman."
  102: "I am 62 years old."
  103: "Hester Quill is the housekeeper."
  104: "Rupert Ainslie is the nephew of the dead woman."
  105: "Dr Noel Tapp is a visiting ornithologist."
  106: "Rupert Ainslie: A pink young man in a borrowed dinner jacket."
  107: "Hester Quill: An upright woman who jingles as she walks."
  108: "Skerrow is a private island six miles off Argyll. A gale cut it off on Saturday night."
  109: "At eight the housekeeper found Lady Maud Ainslie, seventy-seven, dead in the conservatory. She had been strangled with garden twine."
  110: "Lady Ainslie, the widow of a jute magnate, bought the island in 1919 and seldom left it."
  111: "Ferris, Quill, Tapp and Rupert Ainslie were the only other people on the island."
facts:
  1: "I've run the island launch for thirty years. Before that I swept mines for the Navy, which was more restful."
  2: "My wife Jean stays in Oban, an arrangement that suits us both. Our one son is a policeman in Canada."
  3: "Her ladyship and I argued every morning about the weather. I never had a better friend."
  4: "From five until seven I was hauling the launch up the slip, with Dr Tapp helping, or believing he was."
  5: "From seven until nine I sat in the kitchen with Mrs Quill over a mutton pie."
  6: "I last saw her ladyship at ten past nine, in the hall. She asked me to fetch her solicitor on Monday, and looked grimly pleased."
  7: "From half past nine until midnight I was by myself in the boathouse, repairing lobster pots."
  8: "At midnight I walked home to my cottage and slept until six, with the collie on my feet."
  9: "Some time near eleven I heard glass breaking up at the house. I blamed the wind and stayed where I was."
  10: "Walking home, I saw Mr Rupert washing something at the yard pump. I couldn't make out what, and he didn't answer my goodnight."
  11: "The island and the fortune go to Mr Rupert. I'm to have my cottage for life; she told me so at Christmas."
  12: "My wages haven't risen since 1931. I make up the difference with salmon that belong, strictly, to the Duke."
  13: "I keep the only boathouse key, round my neck. The house keys are all with Mrs Quill."
  14: "My clasp knife went missing on Thursday from the jetty. It has a horn handle and was my father's."
  15: "I brought over a registered letter on Friday, from a London bank. She read it on the pier and went white."
  16: "Mrs Quill is honest to the bone, and about as cuddly."
  17: "Dr Tapp is a harmless daftie. He was sick the whole way over and apologised to the bucket."
  18: "Mr Rupert is a waster. He only visits when a horse has let him down."
  19: "I think Mr Rupert did it. He forged her name on a cheque, and she meant to cut him off."
  20: "The Macraes on the mainland never forgave her for clearing their sheep off the island. They burned her hayrick two summers back."
  21: "I never learned to swim, as it only prolongs matters."
questions:
  - ["where were you on saturday night", answer, [7, 5, 8, 4, 6]]
  - ["Take me through your evening.", answer, [4, 5, 6, 7, 8]]
  - ["and where were you in the small hours", answer, [8]]
  - ["anyone with you?", answer, [7, 5, 4]]
  - ["when did you last see her", answer, [6]]
  - ["What did you two discuss?", answer, [6]]
  - ["how did she die", answer, [109]]
  - ["How old was her ladyship?", answer, [109]]
  - ["who found the victim", answer, [109]]
  - ["who was on the island", answer, [111]]
  - ["who gets the money", answer, [11]]
  - ["Did she leave you anything?", answer, [11]]
  - ["who killed her", answer, [19]]
  - ["Did anyone wish her harm?", answer, [20, 19]]
  - ["what do you think of the housekeeper", answer, [16]]
  - ["opinion of Tapp?", answer, [17]]
  - ["What sort of man is the nephew, to your mind?", answer, [18, 19]]
  - ["hear anything strange", answer, [9]]
  - ["see anything suspicous?", answer, [10]]
  - ["are you a married man", answer, [2]]
  - ["did you like her", answer, [3]]
  - ["How long have you worked here?", answer, [1]]
  - ["ever been in uniform?", answer, [1]]
  - ["does your missus live here", answer, [2]]
  - ["any cops in your family", answer, [2]]
  - ["did you two bicker", answer, [3]]
  - ["who lent a hand beaching your boat", answer, [4]]
  - ["what did you eat", answer, [5]]
  - ["was a lawyer expected?", answer, [6]]
  - ["own a dog?", answer, [8]]
  - ["any windows get smashed", answer, [9]]
  - ["bump into anybody after work?", answer, [10]]
  - ["will you keep a roof over your head", answer, [11]]
  - ["do a bit of poaching?", answer, [12]]
  - ["was she a tightwad employer", answer, [12]]
  - ["do you carry a blade", answer, [14]]
  - ["any bad news by post lately?", answer, [15]]
  - ["has Noel got sea legs", answer, [17]]
  - ["does young Ainslie like a flutter", answer, [18]]
  - ["anyone about to be disinherited?", answer, [19]]
  - ["ever had arson here", answer, [20]]
  - ["how did she come by her wealth", answer, [110]]
  - ["and before?", answer, [1], ["how long have you had the launch", "Thirty years.", 1]]
  - ["what does he do", answer, [2], ["any children", "One son.", 2]]
  - ["what about?", answer, [3], ["did you ever argue", "Every morning.", 3]]
  - ["how did she seem?", answer, [6], ["when did you last see her", "Ten past nine.", 6]]
  - ["doing what", answer, [7], ["where were you at ten", "In the boathouse.", 7]]
  - ["did you go and look?", answer, [9], ["hear anything", "Glass breaking.", 9]]
  - ["when?", answer, [9], ["any noises", "Glass breaking at the house.", 9]]
  - ["what was it?", answer, [10], ["what was Rupert doing", "Washing something at the pump.", 10]]
  - ["did he say anything", answer, [10], ["see anyone", "Mr Rupert, at the pump.", 10]]
  - ["how do you know", answer, [11], ["what do you get", "My cottage for life.", 11]]
  - ["since when?", answer, [14], ["where's your knife", "It's missing.", 14]]
  - ["how did she take it?", answer, [15], ["any letters", "One from a London bank.", 15]]
  - ["what makes you say so", answer, [19], ["who did it", "Mr Rupert.", 19]]
  - ["where did you go next", answer, [8], ["where were you at eleven", "In the boathouse until midnight.", 7]]
  - ["does he gain by it?", answer, [11], ["who do you suspect", "Mr Rupert.", 19]]
  - ["can she be trusted?", answer, [16], ["who has the house keys", "Mrs Quill.", 13]]
  - ["and where were you?", answer, [7], ["when did the glass break", "Near eleven.", 9]]
  - ["what do you make of him", answer, [17], ["who helped with the launch", "Dr Tapp.", 4]]
  - ["You're a bachelor, I take it.", correct, [2]]
  - ["You're a strong swimmer, aren't you?", correct, [21]]
  - ["the island goes to you", correct, [11]]
  - ["You last saw her in the conservatory.", correct, [6]]
  - ["Tapp was with you in the boathouse at eleven, yes?", correct, [7]]
  - ["She gave you a rise last year.", correct, [12]]
  - ["Rupert has a boathouse key too, doesn't he", correct, [13]]
  - ["It was Mrs Quill you saw at the pump.", correct, [10]]
  - ["where was the twine kept", unknown, []]
  - ["how did her husband die", unknown, []]
  - ["Is Rupert engaged?", unknown, []]
  - ["what's the launch called", unknown, []]
  - ["how long has Mrs Quill worked here", unknown, []]
  - ["who invited Dr Tapp", unknown, []]
  - ["was any jewellery stolen", unknown, []]
  - ["did she take any medicine", unknown, []]
  - ["who witnessed the will", unknown, []]
  - ["which room is Rupert's", unknown, []]
  - ["what did she grow in the conservatory", unknown, []]
  - ["where was Tapp at eleven", unknown, []]
  - ["is there a telephone", unknown, []]
  - ["What was she wearing?", unknown, []]
  - ["has the housekeeper any children", unknown, []]
  - ["what time was high tide", unknown, []]
  - ["where did Rupert go to school", unknown, []]
  - ["do you smoke", unknown, []]
  - ["for how much?", unknown, [], ["what did Rupert do", "He forged a cheque.", 19]]
  - ["what's his name", unknown, [], ["what did she ask you", "To fetch her solicitor.", 6]]
  - ["were they prosecuted?", unknown, [], ["what did the Macraes do", "Burned her hayrick.", 20]]
  - ["on which ship?", unknown, [], ["were you in the Navy", "Aye, sweeping mines.", 1]]
