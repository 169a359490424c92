name: Ramiro Quiroga
role: cellar master
public:
  101: "My name is Ramiro Quiroga. I am the cellar master."
  102: "I am 49 years old."
  103: "Inés Salvat is the victim's niece."
  104: "Bruno Ferri is the foreman."
  105: "Clara Webb is a wine buyer."
  106: "Inés Salvat: A restless horsewoman with expensive boots."
  107: "Bruno Ferri: A broad, slow-spoken man burnt dark by the sun."
  108: "A hot wind blew all night over the Salvat vineyard near Mendoza."
  109: "At sunrise the cook found Doña Elvira Salvat, sixty-eight, dead beside the press. Her skull had been broken with a mallet."
  110: "Doña Elvira built the estate from desert and never married."
  111: "Quiroga, Ferri, Miss Webb and the niece were the only others on the estate overnight."
facts:
  1: "I have made the wine here for twelve harvests. I trained for the priesthood first, but preferred the chalice to the rest."
  2: "My wife left me for a dentist in Córdoba. Our twin boys stayed with me."
  3: "Doña Elvira was my godmother as well as my employer. She paid for my schooling and mentioned it daily."
  4: "From 8 to 9:30 I dined on the terrace with everyone."
  5: "From 9:30 to 10:30 I showed Miss Webb the barrels. She spat out my best vintage."
  6: "From 10:30 to midnight I played cards with Bruno in the stable, and lost my watch to him."
  7: "From midnight to one I checked the vats by myself."
  8: "At one I went to bed in my cottage and slept until the bell."
  9: "I last saw her at half past twelve in the courtyard. I asked for a raise, and she told me to pray for one."
  10: "Shortly before one I heard two women shouting near the office. I caught only the word signature."
  11: "Inés inherits the vineyard. I am left a hundred bottles and a crucifix."
  12: "I have saved nine thousand pesos towards a plot of my own in Salta."
  13: "The press house key hangs on a kitchen nail, where anyone can take it."
  14: "The mallet is for driving bungs. It vanished from my bench on Tuesday."
  15: "I picked up a green glove by the well this morning. It smelled of petrol, and I gave it to the sergeant."
  16: "Inés is spoiled and charming, and kinder to horses than to people."
  17: "Bruno is the most honest man I know. He once pulled me out of a canal."
  18: "Miss Webb has a fine palate and no manners whatever."
  19: "I suspect Inés. Her aunt meant to sell up on Friday, leaving her nothing to inherit but dust."
  20: "Our neighbour Ocampo loathed Doña Elvira. He has been suing her over water for ten years."
questions:
  - ["whats your alibi", answer, [4, 5, 6, 7, 8]]
  - ["what did you do after midnight", answer, [7, 8, 9]]
  - ["Can anyone vouch for you?", answer, [6, 5, 4]]
  - ["last time you saw her alive?", answer, [9]]
  - ["what did she say to you", answer, [9]]
  - ["cause of death?", answer, [109]]
  - ["what age was the victim", answer, [109]]
  - ["Who discovered the body?", answer, [109]]
  - ["who was here last night", answer, [111]]
  - ["who benefits", answer, [11]]
  - ["are you in the will", answer, [11]]
  - ["who's your guess for the murderer", answer, [19]]
  - ["did anyone hate her", answer, [20]]
  - ["thoughts on Ines", answer, [16]]
  - ["what do you make of the foreman", answer, [17]]
  - ["how do you find Miss Webb", answer, [18]]
  - ["did you hear anything", answer, [10]]
  - ["do you have a family", answer, [2]]
  - ["what was she to you", answer, [3]]
  - ["tell me about your work", answer, [1, 101]]
  - ["who is Clara Webb", answer, [105]]
  - ["how was the weather", answer, [108]]
  - ["ever think of taking holy orders", answer, [1]]
  - ["did the missus run off", answer, [2]]
  - ["are you a father", answer, [2]]
  - ["who footed your tuition", answer, [3]]
  - ["do you gamble", answer, [6]]
  - ["where's your timepiece", answer, [6]]
  - ["were you after more dough", answer, [9]]
  - ["any catfights?", answer, [10]]
  - ["got a nest egg?", answer, [12]]
  - ["planning on going solo?", answer, [12]]
  - ["ever nearly drowned?", answer, [17]]
  - ["any court cases", answer, [20]]
  - ["was this place going on the market", answer, [19]]
  - ["any tools gone walkabout", answer, [14]]
  - ["handed the cops anything?", answer, [15]]
  - ["did the buyer enjoy her tasting", answer, [5]]
  - ["when did you hit the hay", answer, [8]]
  - ["where'd you have supper", answer, [4]]
  - ["is she an animal lover, that niece", answer, [16]]
  - ["how would a killer get in", answer, [13]]
  - ["why would she?", answer, [19], ["who did it", "Inés.", 19]]
  - ["saying what?", answer, [10], ["hear anything", "Two women shouting.", 10]]
  - ["when", answer, [10], ["any quarrels", "Women shouting by the office.", 10]]
  - ["and her reply?", answer, [9], ["what did you discuss", "I asked for a raise.", 9]]
  - ["where was that", answer, [9], ["when did you last see her", "Half past twelve.", 9]]
  - ["who won", answer, [6], ["where were you at 11", "At cards with Bruno.", 6]]
  - ["where is it now", answer, [15], ["find anything", "A green glove.", 15]]
  - ["over what?", answer, [20], ["enemies?", "Ocampo was suing her.", 20]]
  - ["for how long", answer, [20], ["any lawsuits", "Ocampo's, about water.", 20]]
  - ["and you?", answer, [11], ["who inherits", "Inés.", 11]]
  - ["who for?", answer, [2], ["married?", "My wife left.", 2]]
  - ["since when?", answer, [14], ["where's your mallet", "It vanished.", 14]]
  - ["to buy what", answer, [12], ["any savings", "Nine thousand pesos.", 12]]
  - ["then what", answer, [7], ["where were you at eleven", "Playing cards.", 6]]
  - ["and afterwards?", answer, [5], ["where did you eat", "On the terrace.", 4]]
  - ["do you trust him", answer, [17], ["who did you play with", "Bruno.", 6]]
  - ["what's she like", answer, [16, 106], ["who gets the vineyard", "Inés.", 11]]
  - ["next?", answer, [8], ["where were you at midnight", "At the vats.", 7]]
  - ["The vineyard goes to you.", correct, [11]]
  - ["You have no children, do you?", correct, [2]]
  - ["She was poisoned, I gather.", correct, [109]]
  - ["You were in bed by eleven.", correct, [8, 6]]
  - ["you hold the only press house key", correct, [13]]
  - ["It was two men shouting, wasn't it?", correct, [10]]
  - ["This is your first harvest here.", correct, [1]]
  - ["You beat Bruno at cards, I hear.", correct, [6]]
  - ["who was she selling to", unknown, []]
  - ["what was for dinner", unknown, []]
  - ["how old is Bruno", unknown, []]
  - ["is Miss Webb married", unknown, []]
  - ["where was Ines at 2am", unknown, []]
  - ["what is your salary", unknown, []]
  - ["was the victim ill", unknown, []]
  - ["who witnessed the will", unknown, []]
  - ["how big is the vineyard", unknown, []]
  - ["what are your sons called", unknown, []]
  - ["does Ocampo own a gun", unknown, []]
  - ["when did Webb arrive", unknown, []]
  - ["what size is the glove", unknown, []]
  - ["did she keep a diary", unknown, []]
  - ["how long has the cook worked here", unknown, []]
  - ["is there a safe in the office", unknown, []]
  - ["does Bruno owe money", unknown, []]
  - ["what grapes do you grow", unknown, []]
  - ["what make was it", unknown, [], ["lose anything at cards", "My watch.", 6]]
  - ["who's his lawyer", unknown, [], ["enemies", "Ocampo, who is suing.", 20]]
  - ["is it silver?", unknown, [], ["what do you get", "Bottles and a crucifix.", 11]]
  - ["how old are they", unknown, [], ["kids?", "Twin boys.", 2]]
