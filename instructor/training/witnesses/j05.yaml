name: "Celia Marchbanks"
role: "expedition photographer"
public:
  101: "My name is Celia Marchbanks. I am the expedition photographer."
  102: "I am 37 years old."
  103: "Joaquim Reis is the river guide."
  104: "Otto Brandt is the botanist."
  105: "Warren Pike is the expedition's backer."
  106: "Otto Brandt: A stooping, sunburnt scholar who talks to his specimens."
  107: "Warren Pike: A loud tyre millionaire in spotless boots."
  108: "Camp Nine lies on a tributary of the Amazon, twenty days from a town. The night was hot and moonless."
  109: "At sunrise the guide found Major Lionel Fane, fifty-one, dead in his hammock. He had been stabbed with a machete."
  110: "Fane was famous for three books about a lost city that he had never found."
  111: "Marchbanks, Reis, Brandt and Pike were in camp. The porters had deserted a week earlier."
facts:
  1: "I take the expedition's pictures for a London weekly. I used to photograph debutantes, so snakes hold no terrors."
  2: "I divorced a stockbroker five years ago, on grounds of a chorus girl. We had no children."
  3: "Lionel was my cousin. He taught me to ride when I was six and had been giving me orders ever since."
  4: "From six until seven I bathed in the creek, while Joaquim watched for caimans with his back turned."
  5: "From 7 to 9 we all sat round the fire eating tinned peaches. It was Otto's birthday, and nobody sang."
  6: "I last saw Lionel at half past nine, by the canoes. He told me we were turning back, and I kissed him from sheer relief."
  7: "From ten until one I was developing plates in the dark tent, quite alone."
  8: "From one until dawn I lay under my net, shivering with malaria and counting frogs."
  9: "A little after two I heard something heavy splash into the river. I called out, but nobody replied."
  10: "At about three I saw Mr Pike pushing a shirt into the embers. He said it had ants in it."
  11: "Lionel's royalties and his house in Kent pass to his sister. I inherit a stuffed jaguar."
  12: "The paper advanced me three hundred pounds, all spent. If I come home without pictures I must repay it."
  13: "The strongbox key hung on Lionel's belt, and there is no duplicate. The box holds our maps and cartridges."
  14: "I have never owned a machete. I carry nail scissors, and a revolver that rusted solid in April."
  15: "One of my plates shows Mr Pike panning gravel upstream. I took it by accident on Monday and showed it only to Lionel."
  16: "I would trust Joaquim with my life, and have, at two sets of rapids."
  17: "Otto is a lamb. He has named a fungus after me and believes it a compliment."
  18: "Mr Pike is a bully and a bore. It was his whip that drove the porters off."
  19: "I think Mr Pike killed him. He has found gold on tribal land, and Lionel was going to tell the government."
  20: "Lionel's only sworn enemy is Sir Basil Crewe, who called him a fraud in The Times. Sir Basil is in Surrey, with gout."
  21: "I keep a diary in pencil, since the cockroaches eat ink."
questions:
  - ["what did you do last night", answer, [5, 7, 8, 4, 6]]
  - ["Where were you from midnight on?", answer, [7, 8]]
  - ["whats your alibi", answer, [7, 8, 5]]
  - ["can someone confirm where you were", answer, [7, 5, 4]]
  - ["When did you last see the Major?", answer, [6]]
  - ["what did he say", answer, [6]]
  - ["what killed him", answer, [109]]
  - ["victim's age?", answer, [109]]
  - ["who came across the body", answer, [109]]
  - ["Who was around last night?", answer, [111]]
  - ["who profits", answer, [11]]
  - ["anything for you in his will?", answer, [11]]
  - ["Do you suspect anyone?", answer, [19]]
  - ["did he have any enemies", answer, [20]]
  - ["what do you think of the guide", answer, [16]]
  - ["how do you find Brandt", answer, [17]]
  - ["Do you care for Pike?", answer, [18, 19]]
  - ["any odd sounds in the night", answer, [9]]
  - ["did you see anything", answer, [10]]
  - ["married?", answer, [2]]
  - ["How did you know the victim?", answer, [3]]
  - ["why are you on this trip", answer, [1, 101]]
  - ["who employs you", answer, [1]]
  - ["did your ex cheat", answer, [2]]
  - ["are you kin?", answer, [3]]
  - ["was Fane bossy", answer, [3]]
  - ["did you go for a dip", answer, [4]]
  - ["any celebration yesterday?", answer, [5]]
  - ["had Fane thrown in his towel", answer, [6]]
  - ["how's your health", answer, [8]]
  - ["could a weapon have been dumped overboard?", answer, [9]]
  - ["anybody burning clothes?", answer, [10]]
  - ["are you hard up", answer, [12]]
  - ["where's ammo stored", answer, [13]]
  - ["are you armed", answer, [14]]
  - ["snap anything incriminating?", answer, [15]]
  - ["is Reis reliable", answer, [16]]
  - ["does our botanist have a soft spot for you", answer, [17]]
  - ["why did your bearers scarper", answer, [18]]
  - ["anyone struck it rich out here?", answer, [19]]
  - ["did Fane get bad press", answer, [20]]
  - ["write a journal?", answer, [21]]
  - ["why?", answer, [2], ["are you married", "Divorced.", 2]]
  - ["how long ago was that", answer, [2], ["have you a husband", "I divorced him.", 2]]
  - ["how did you react?", answer, [6], ["what did he tell you", "That we were turning back.", 6]]
  - ["where was this", answer, [6], ["when did you last see him", "Half past nine.", 6]]
  - ["anyone with you?", answer, [7], ["where were you at eleven", "In the dark tent.", 7]]
  - ["what did you do?", answer, [9], ["hear anything", "A splash.", 9]]
  - ["about when", answer, [9], ["what did you hear", "Something heavy going into the river.", 9]]
  - ["did he explain?", answer, [10], ["what did you see", "Mr Pike burning a shirt.", 10]]
  - ["is any left", answer, [12], ["were you paid", "Three hundred in advance.", 12]]
  - ["is there a spare?", answer, [13], ["who had the strongbox key", "Lionel.", 13]]
  - ["does it work", answer, [14], ["do you have a gun", "A revolver.", 14]]
  - ["who else has seen it?", answer, [15], ["what's on the plate", "Mr Pike panning gravel.", 15]]
  - ["his motive?", answer, [19], ["who did it", "Mr Pike.", 19]]
  - ["and after that", answer, [8], ["what were you doing at midnight", "Developing plates until one.", 7]]
  - ["got a picture to prove it?", answer, [15], ["why Pike", "He has found gold.", 19]]
  - ["why were you awake", answer, [8], ["when was the splash", "After two.", 9]]
  - ["do you like him?", answer, [17], ["whose birthday was it", "Otto's.", 5]]
  - ["then what?", answer, [5], ["where were you at six", "Bathing in the creek.", 4]]
  - ["The Major was your brother, wasn't he?", correct, [3]]
  - ["you have two children", correct, [2]]
  - ["That's your machete.", correct, [14]]
  - ["So the house in Kent is yours now.", correct, [11]]
  - ["He was determined to press on, I gather.", correct, [6]]
  - ["you slept soundly all night, right", correct, [8]]
  - ["You showed that plate to everyone.", correct, [15]]
  - ["Otto burned the shirt, didn't he?", correct, [10]]
  - ["how much food is left", unknown, []]
  - ["Is Pike married?", unknown, []]
  - ["where did Reis learn English", unknown, []]
  - ["what make is your camera", unknown, []]
  - ["how many canoes are there", unknown, []]
  - ["which regiment was the Major in", unknown, []]
  - ["where was Otto at two", unknown, []]
  - ["how much did Pike invest", unknown, []]
  - ["Did Lionel drink?", unknown, []]
  - ["who pitched the tents", unknown, []]
  - ["what's the guide paid", unknown, []]
  - ["was his life insured", unknown, []]
  - ["how old is Brandt", unknown, []]
  - ["any tracks near the hammock?", unknown, []]
  - ["does the wireless work", unknown, []]
  - ["are your parents living", unknown, []]
  - ["who published his books", unknown, []]
  - ["Has Joaquim a family?", unknown, []]
  - ["what colour was it?", unknown, [], ["what was Pike burning", "A shirt.", 10]]
  - ["how old did he turn", unknown, [], ["what was the occasion", "Otto's birthday.", 5]]
  - ["is she married?", unknown, [], ["who inherits", "His sister.", 11]]
  - ["who shot it", unknown, [], ["what do you get", "A stuffed jaguar.", 11]]
