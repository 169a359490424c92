name: "Tomas Hribar"
role: "interpreter"
public:
  101: "My name is Tomas Hribar. I am the interpreter."
  102: "I am 39 years old."
  103: "Captain Ruth Ellery is the security officer."
  104: "Anton Merz is the trade attache."
  105: "Lise Favre is the hotel proprietor."
  106: "Anton Merz: A round, jovial man who knows nothing about trade."
  107: "Ruth Ellery: A crop-haired officer who checks under every table."
  108: "Secret talks were being held at an inn on a Swiss pass. On Tuesday an avalanche blocked the road."
  109: "At seven the proprietor found Madame Olga Renn, the chief envoy, aged sixty, dead in the reading room. She had been stabbed with a paperknife."
  110: "Renn had survived two revolutions and served as foreign minister under both."
  111: "Hribar, Ellery, Merz and Favre were the only others under the roof."
facts:
  1: "I have interpreted for the ministry for eleven years, in six languages. Previously I subtitled cowboy films."
  2: "My wife and small son are still in the capital. They are refused passports, so that I shall remember to come home."
  3: "Madame Renn was my godmother and paid for my schooling. I adored her and was terrified of her in equal parts."
  4: "From six to eight I interpreted at dinner, and so ate nothing."
  5: "From 8 until 9:30 I played billiards with Captain Ellery, who asked about my politics between shots."
  6: "I last saw Madame at ten, on the stairs. She whispered that she meant to ask for asylum, and I begged her to think again."
  7: "From a quarter past ten until one I typed the minutes in my bedroom, alone."
  8: "From one until half past I raided the larder with Frau Favre's blessing and company. Then I slept until seven."
  9: "Towards midnight I heard Morse being tapped in the room above mine, which is Merz's. It was in cipher, so I understood nothing."
  10: "At half past one I noticed the reading room door was shut and the gramophone playing. I did not like to knock."
  11: "Her property reverts to the state, and Merz succeeds her as envoy. To me she left a fur hat."
  12: "I have four thousand francs in a Zurich bank, which is illegal at home. I earned it translating a cookery book."
  13: "Frau Favre keeps all the room keys on a board. Only Captain Ellery can unlock the dispatch case."
  14: "The paperknife was Madame's own, a gift from a shah. I last noticed it at teatime, beside her letters."
  15: "I found a microphone in her bedside lamp on Monday. I told her, and she began reading it the telephone directory."
  16: "Captain Ellery is rude and incorruptible; I respect her greatly."
  17: "Frau Favre is a dear, although she charges separately for the view."
  18: "Merz frightens me. He asks after my son a little too often."
  19: "I believe Merz killed her. He is secret police, and his orders were that she must never defect."
  20: "The royalist exiles loathed her for signing the king's death warrant. One threw acid at her in Paris, and missed."
questions:
  - ["where were you on the night of the murder", answer, [7, 8, 5, 4, 6]]
  - ["What about after midnight, where were you?", answer, [7, 8]]
  - ["got an alibi", answer, [7, 8, 5]]
  - ["who can back up your story", answer, [5, 8, 7]]
  - ["When did you last see the envoy?", answer, [6]]
  - ["what did you talk about with her", answer, [6]]
  - ["how was she killed", answer, [109]]
  - ["how old was she", answer, [109]]
  - ["who discovered the body", answer, [109]]
  - ["Who else is at the inn?", answer, [111]]
  - ["who gains by her death", answer, [11]]
  - ["did she leave you anything", answer, [11]]
  - ["so who did it", answer, [19]]
  - ["Did the victim have enemies?", answer, [20]]
  - ["what do you think of the Captain", answer, [16]]
  - ["do you like the landlady", answer, [17]]
  - ["your opinon of Merz", answer, [18, 19]]
  - ["hear anything odd last night", answer, [9, 10]]
  - ["do you have a family", answer, [2]]
  - ["How were you connected with the dead woman?", answer, [3]]
  - ["what is it you do", answer, [1, 101]]
  - ["tell me about the murder weapon", answer, [14, 109]]
  - ["ever work on movies?", answer, [1]]
  - ["does your regime have a hold over you", answer, [2]]
  - ["who funded your education", answer, [3]]
  - ["did you go hungry", answer, [4, 8]]
  - ["has anybody sounded out your loyalties", answer, [5]]
  - ["was Renn going over to our side", answer, [6, 19]]
  - ["any paperwork keep you busy?", answer, [7]]
  - ["have a late snack?", answer, [8]]
  - ["anyone got a hidden transmitter", answer, [9]]
  - ["any music last night?", answer, [10]]
  - ["who steps into Renn's shoes", answer, [11]]
  - ["anything squirrelled away abroad?", answer, [12]]
  - ["ever moonlighted", answer, [12]]
  - ["who has access to official papers", answer, [13]]
  - ["where did that blade come from", answer, [14]]
  - ["is this place bugged", answer, [15]]
  - ["could Ruth be bought?", answer, [16]]
  - ["who gives you goosebumps", answer, [18]]
  - ["any spooks among you", answer, [19]]
  - ["had Renn been attacked before", answer, [20]]
  - ["why can't they leave?", answer, [2], ["where is your family", "In the capital.", 2]]
  - ["how many", answer, [1], ["do you speak many languages", "Several.", 1]]
  - ["what did you say to that?", answer, [6], ["what did she tell you", "She meant to ask for asylum.", 6]]
  - ["where?", answer, [6], ["when did you last see her", "At ten.", 6]]
  - ["what did it say?", answer, [9], ["hear anything", "Morse being tapped.", 9]]
  - ["whose room is that", answer, [9], ["where did the tapping come from", "The room above mine.", 9]]
  - ["did you go in?", answer, [10], ["notice anything", "The gramophone in the reading room.", 10]]
  - ["where did you get it", answer, [12], ["any savings", "Four thousand francs.", 12]]
  - ["when did you last see it", answer, [14], ["whose knife was it", "Madame's own.", 14]]
  - ["how did she take it?", answer, [15], ["did you tell her about the microphone", "I did.", 15]]
  - ["when was that", answer, [15], ["find anything", "A microphone in her lamp.", 15]]
  - ["but why", answer, [19], ["who killed her", "Merz.", 19]]
  - ["what had she done to them", answer, [20], ["any enemies", "The royalist exiles.", 20]]
  - ["and then?", answer, [8], ["where were you at eleven", "Typing until one.", 7]]
  - ["does he get anything out of it", answer, [11], ["who do you suspect", "Merz.", 19]]
  - ["what were you doing at the time", answer, [7], ["when was the tapping", "Towards midnight.", 9]]
  - ["what do you make of her?", answer, [16], ["who did you play with", "Captain Ellery.", 5]]
  - ["who'd want to stop her?", answer, [19], ["what was her plan", "To ask for asylum.", 6]]
  - ["You hardly knew her, did you?", correct, [3]]
  - ["Your wife is here in Switzerland.", correct, [2]]
  - ["the paperknife is yours", correct, [14]]
  - ["You encouraged her to seek asylum.", correct, [6]]
  - ["You played billiards with Merz, didn't you?", correct, [5]]
  - ["you can open the dispatch case, I assume", correct, [13]]
  - ["You were asleep by eleven.", correct, [7, 8]]
  - ["You inherit all her property, I understand.", correct, [11]]
  - ["when will the road be cleared", unknown, []]
  - ["was Madame ever married", unknown, []]
  - ["What is in the dispatch case?", unknown, []]
  - ["does Merz have children", unknown, []]
  - ["how long has Favre owned the inn", unknown, []]
  - ["what gun does Ellery carry", unknown, []]
  - ["who chose this inn", unknown, []]
  - ["what was served for dessert", unknown, []]
  - ["can you ski", unknown, []]
  - ["was she in good health", unknown, []]
  - ["where was the Captain at midnight", unknown, []]
  - ["how old is Merz", unknown, []]
  - ["is there a cellar", unknown, []]
  - ["what was she wearing", unknown, []]
  - ["Is Frau Favre in debt?", unknown, []]
  - ["who drove you up here", unknown, []]
  - ["did she smoke", unknown, []]
  - ["where was Ellery posted before", unknown, []]
  - ["which record?", unknown, [], ["notice anything", "The gramophone was playing.", 10]]
  - ["who won", unknown, [], ["where were you at nine", "Playing billiards.", 5]]
  - ["who were they from?", unknown, [], ["where was the knife", "Beside her letters.", 14]]
  - ["was he arrested", unknown, [], ["was she ever attacked", "An exile threw acid.", 20]]
