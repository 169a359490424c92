name: "Josef Hradek"
role: "coachman"
public:
  101: "My name is Josef Hradek. I am the coachman."
  102: "I am 58 years old."
  103: "Ilona Sarkany is the Countess's ward."
  104: "Professor Brandt is the librarian."
  105: "Anton Weiss is the notary."
  106: "Ilona Sarkany: A bloodless girl who wears a ribbon round her throat."
  107: "Anton Weiss: A damp little man with expensive boots."
  108: "Castle Orlok overhangs a Carpathian gorge. An avalanche closed the pass at dusk."
  109: "At eight a maid found Countess Varga, seventy-one, dead in her tower bedroom, an ash stake through her heart."
  110: "The Countess had outlived three husbands and had not been seen by daylight for years."
  111: "Ilona, the Professor, the notary and the coachman passed the night within the walls."
facts:
  1: "I have driven the Countess for twenty-six years, always after dark. Before that I was a hussar, until a cannonball took two toes."
  2: "I buried my wife eleven years ago. We had no children, so I spoil the horses."
  3: "The Countess was kind to me. She paid for my wife's headstone and never mentioned it."
  4: "From four to six I fetched the notary from the railway halt. He clutched his bag and was sick twice."
  5: "From six to nine I was alone in the stable, poulticing a lame mare."
  6: "I last saw her at nine in the gallery. She ordered the sleigh for Friday, to take Ilona to a convent."
  7: "From half past nine to midnight I played draughts with the notary in the harness room."
  8: "From midnight until six I lay in my room over the arch, with only my rheumatism."
  9: "At about two I heard three blows, like a mallet. I supposed it was a loose shutter and stayed in bed."
  10: "Near three I saw the Professor washing his shirt at the pump. When I called down, he ran."
  11: "She was no vampire. She had a disease that blistered her in sunlight, and swore me to secrecy."
  12: "Ilona inherits the castle. I am to have the horses and two hundred florins a year."
  13: "I keep the gate key and locked up at six. Only Ilona has a key to the tower."
  14: "A spoke was sawn from my spare wheel on Wednesday. It was good ash, and I never learned who took it."
  15: "I carry a pistol loaded with a silver button, to please my late mother. I have never fired it."
  16: "Miss Ilona is a gentle creature, and I would drive through fire for her."
  17: "The Professor has read himself silly. I dislike any man who smells of garlic at breakfast."
  18: "Weiss is a weasel, and moves his pieces when one sneezes."
  19: "I suspect the Professor. His sister wasted away here last winter, and he believes the Countess drank her."
  20: "The village priest preached against her every Sunday, and in June his flock burned her barn."
questions:
  - ["Tell me where you were last night.", answer, [5, 7, 8, 4, 6]]
  - ["after midnight where were you", answer, [8]]
  - ["Can anybody back up your story?", answer, [7]]
  - ["when did you last see her", answer, [6]]
  - ["What did you talk about with the Countess?", answer, [6]]
  - ["how did she die", answer, [109]]
  - ["How old was the victim?", answer, [109]]
  - ["who found her", answer, [109]]
  - ["Who was at the castle?", answer, [111]]
  - ["who gets the money", answer, [12]]
  - ["Did she leave you anything?", answer, [12]]
  - ["who killed the countess", answer, [19]]
  - ["Did she have enemies?", answer, [20, 19]]
  - ["what do you think of ilona", answer, [16]]
  - ["How do you find Brandt?", answer, [17, 19]]
  - ["opinon of the notary", answer, [18]]
  - ["Did you hear anything odd?", answer, [9]]
  - ["got a wife?", answer, [2]]
  - ["Was she a good employer?", answer, [3]]
  - ["how long have you been here", answer, [1]]
  - ["See anyone about in the night?", answer, [10]]
  - ["who has keys", answer, [13]]
  - ["Ever serve in the army?", answer, [1]]
  - ["any war wounds", answer, [1]]
  - ["Are you a widower?", answer, [2]]
  - ["was your mistress generous", answer, [3, 12]]
  - ["Is Weiss a good traveller?", answer, [4]]
  - ["any animals unwell", answer, [5]]
  - ["Was the ward being packed off?", answer, [6]]
  - ["any hammering", answer, [9]]
  - ["Did anyone try cleaning up afterwards?", answer, [10]]
  - ["why the nocturnal habits", answer, [11]]
  - ["Do you get a pension?", answer, [12]]
  - ["where might the stake have come from", answer, [14]]
  - ["Are you armed?", answer, [15]]
  - ["does the lawyer cheat", answer, [18]]
  - ["Has anyone lost a relative under this roof?", answer, [19]]
  - ["any arson", answer, [20]]
  - ["Did the church approve?", answer, [20]]
  - ["do your joints ache", answer, [8]]
  - ["Was your mistress one of the undead?", answer, [11]]
  - ["when was the entrance secured", answer, [13]]
  - ["when?", answer, [9], ["hear anything", "Three blows.", 9]]
  - ["did you investigate", answer, [9], ["any noise", "Like a mallet.", 9]]
  - ["what was he doing?", answer, [10], ["see anyone", "The Professor.", 10]]
  - ["did you speak to him", answer, [10], ["who was at the pump", "The Professor.", 10]]
  - ["who took it", answer, [14], ["anything missing", "A wheel spoke.", 14]]
  - ["what day was that?", answer, [14], ["was anything taken", "A spoke.", 14]]
  - ["ever used it?", answer, [15], ["have you a gun", "A pistol.", 15]]
  - ["why him", answer, [19], ["whom do you suspect", "The Professor.", 19]]
  - ["to go where?", answer, [6], ["what did she want", "The sleigh.", 6]]
  - ["how long ago was that", answer, [2], ["married?", "I buried my wife.", 2]]
  - ["why didn't you tell people?", answer, [11], ["was she ill", "Sunlight blistered her.", 11]]
  - ["why did you leave", answer, [1], ["what were you before", "A hussar.", 1]]
  - ["till when", answer, [7], ["who were you with", "The notary.", 7]]
  - ["and then what", answer, [8], ["where were you at eleven", "Playing draughts.", 7]]
  - ["earlier than that?", answer, [4], ["where were you at seven", "In the stable.", 5]]
  - ["are you fond of her?", answer, [16], ["who inherits", "Ilona.", 12]]
  - ["did you see him last night", answer, [10], ["who did it", "The Professor.", 19]]
  - ["do you trust him?", answer, [18], ["who did you fetch", "The notary.", 4]]
  - ["She really was a vampire, wasn't she?", correct, [11]]
  - ["You get nothing, I understand.", correct, [12]]
  - ["you have the tower key", correct, [13]]
  - ["Your son works here too, doesn't he?", correct, [2]]
  - ["You were in the navy.", correct, [1]]
  - ["so it was weiss at the pump", correct, [10]]
  - ["She treated you badly.", correct, [3]]
  - ["You left the gate open all night, didn't you?", correct, [13]]
  - ["how did her husbands die", unknown, []]
  - ["Who were Ilona's parents?", unknown, []]
  - ["where did brandt teach", unknown, []]
  - ["How old is the notary?", unknown, []]
  - ["was her window open", unknown, []]
  - ["What is under Ilona's ribbon?", unknown, []]
  - ["how old is the castle", unknown, []]
  - ["Where was Ilona at two?", unknown, []]
  - ["who was her doctor", unknown, []]
  - ["Does Weiss have a family?", unknown, []]
  - ["what did she eat for supper", unknown, []]
  - ["When will the pass be cleared?", unknown, []]
  - ["did she own jewels", unknown, []]
  - ["How many books are in the library?", unknown, []]
  - ["is there a dungeon", unknown, []]
  - ["What was her maiden name?", unknown, []]
  - ["who painted the portraits", unknown, []]
  - ["Did the maid touch anything?", unknown, []]
  - ["what was in it?", unknown, [], ["how was the notary", "He clutched his bag.", 4]]
  - ["what did she die of", unknown, [], ["are you married", "I buried my wife.", 2]]
  - ["which one?", unknown, [], ["where was Ilona going", "To a convent.", 6]]
  - ["was anyone punished", unknown, [], ["what did the village do", "Burned her barn.", 20]]
