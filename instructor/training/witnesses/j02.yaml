name: "Anders Holm"
role: "radio operator"
public:
  101: "My name is Anders Holm. I am the radio operator."
  102: "I am 46 years old."
  103: "Dr Ines Carvalho is the station doctor."
  104: "Piers Latham is the deputy leader."
  105: "Murdo Bain is the mechanic."
  106: "Piers Latham: A handsome glaciologist who is always nearest the camera."
  107: "Murdo Bain: A silent Hebridean, black to the elbows with diesel."
  108: "Cape Sorrow is an Antarctic research station. A blizzard has been blowing for three days and no aircraft can land."
  109: "At seven the mechanic found Professor Hugh Garrard, the station leader, aged sixty-three, dead in the core store. He had been struck with an ice axe."
  110: "Garrard had led nine polar expeditions and was knighted for crossing the plateau on foot."
  111: "The only others wintering at the station are Holm, Carvalho, Latham and Bain."
facts:
  1: "This is my third winter on the station radio. I learned the trade on Norwegian whalers, and left because of the smell."
  2: "I am a widower; Sigrid died four years ago. My twin boys live with my sister in Bergen and write when compelled."
  3: "The Professor pulled me out of a crevasse in 1952. I loved the man, though he mentioned it daily."
  4: "From seven to eight I was at supper in the mess with everyone. It was seal again."
  5: "From eight until ten I played chess with the doctor in the surgery, and lost a month's chocolate."
  6: "I last saw the Professor at 22:15, when he came to dictate a cable cancelling Latham's promotion. His hands shook with rage."
  7: "From half past ten until one I sat alone in the radio shack, trying to raise Port Stanley. Nothing got through."
  8: "At one I went to my bunk and slept until the alarm bell at seven."
  9: "The lights failed for about ten minutes just before midnight. I don't know why; I lit a candle and waited."
  10: "At twenty past twelve I saw a torch moving along the rope line to the core store. In those hoods, it could have been anyone."
  11: "His money all goes to a niece in Durham. He promised me his sextant, as I am always lost."
  12: "I have eleven thousand kroner saved and owe nobody. It is meant for an apple orchard."
  13: "The core store has no lock. The only key I hold opens the battery cupboard."
  14: "My own ice axe has red tape on the shaft. I lent it to Latham on Tuesday for cutting steps, and never got it back."
  15: "Yesterday's page is missing from my signal log. I noticed at eight this morning and told the doctor at once."
  16: "The doctor is the sanest of us, and I trust her. She took off two of my frostbitten toes while humming Mozart."
  17: "Bain is a decent soul who prefers engines to people. He brews something from raisins behind the generator."
  18: "Latham is a peacock. He has never once taken his turn at the washing-up."
  19: "I believe Latham did it. He invented half his ice measurements, and the Professor found out on Sunday."
  20: "Bain bore the Professor a grudge for having the huskies shot last autumn. He still keeps their collars."
  21: "I have not touched alcohol since my wife's funeral, which makes the winters very long."
questions:
  - ["Account for your movements yesterday evening.", answer, [4, 5, 6, 7, 8]]
  - ["where were you at midnight", answer, [7]]
  - ["do you have an alibi", answer, [7, 5, 8, 4]]
  - ["Can anyone vouch for you?", answer, [5, 7, 4]]
  - ["last time you saw him?", answer, [6]]
  - ["What did the Professor say to you?", answer, [6]]
  - ["cause of death?", answer, [109]]
  - ["what age was the victim", answer, [109]]
  - ["Who discovered him?", answer, [109]]
  - ["who's on the base", answer, [111]]
  - ["who inherits", answer, [11]]
  - ["do you get anything out of his death", answer, [11]]
  - ["Who killed the Professor?", answer, [19]]
  - ["anyone have a reason to want him dead", answer, [19, 20, 6]]
  - ["what do you think of Carvalho", answer, [16]]
  - ["Do you like the mechanic?", answer, [17]]
  - ["how do you feel about latham", answer, [18, 19]]
  - ["notice anything unusal last night", answer, [10, 9]]
  - ["Have you a family?", answer, [2]]
  - ["what was your relationship with the victim", answer, [3]]
  - ["what do you do here", answer, [1, 101]]
  - ["when did you go to bed", answer, [8]]
  - ["ever been to sea?", answer, [1]]
  - ["who's minding your kids", answer, [2]]
  - ["had any close shaves?", answer, [3]]
  - ["what grub did they serve", answer, [4]]
  - ["are you a betting type", answer, [5]]
  - ["what mood was Garrard in", answer, [6]]
  - ["any contact with outside world?", answer, [7]]
  - ["when did you hit the sack", answer, [8]]
  - ["any power cuts?", answer, [9]]
  - ["was somebody prowling outdoors", answer, [10]]
  - ["any keepsake coming your way?", answer, [11]]
  - ["got a nest egg?", answer, [12]]
  - ["retirement plans?", answer, [12]]
  - ["anyone tampered with your records?", answer, [15]]
  - ["ever been under the knife", answer, [16]]
  - ["who makes moonshine round here", answer, [17]]
  - ["does Piers pull his weight", answer, [18]]
  - ["anybody fudging data?", answer, [19]]
  - ["what became of your sled dogs", answer, [20]]
  - ["are you on the wagon", answer, [21]]
  - ["why did you leave?", answer, [1], ["where did you train", "On whalers.", 1]]
  - ["how long ago", answer, [2], ["are you married", "My wife died.", 2]]
  - ["who won?", answer, [5], ["what were you doing at nine", "Playing chess with the doctor.", 5]]
  - ["saying what?", answer, [6], ["why did he come to you", "To dictate a cable.", 6]]
  - ["any luck?", answer, [7], ["what were you doing in the shack", "Calling Port Stanley.", 7]]
  - ["what caused that", answer, [9], ["anything strange happen", "The lights failed.", 9]]
  - ["for how long?", answer, [9], ["did the lights go out", "Yes, just before midnight.", 9]]
  - ["who was it", answer, [10], ["see anything?", "A torch on the rope line.", 10]]
  - ["when was this?", answer, [10], ["did anyone go outside", "I saw a torch moving.", 10]]
  - ["what did he want it for", answer, [14], ["where's your axe", "I lent it to Latham.", 14]]
  - ["did you report it?", answer, [15], ["is anything missing", "A page of my log.", 15]]
  - ["why would he?", answer, [19, 6], ["who do you suspect", "Latham.", 19]]
  - ["since when", answer, [21], ["do you drink", "Not any more.", 21]]
  - ["and then?", answer, [5], ["where were you at seven in the evening", "At supper.", 4]]
  - ["did it ever get sent?", answer, [7], ["what was the cable about", "Cancelling Latham's promotion.", 6]]
  - ["what's she like", answer, [16], ["who did you play chess with", "The doctor.", 5]]
  - ["do you think he's the killer?", answer, [19], ["who borrowed your axe", "Latham.", 14]]
  - ["is it kept locked?", answer, [13], ["where was the torch heading", "To the core store.", 10]]
  - ["This is your first winter, isn't it?", correct, [1]]
  - ["Your wife is waiting for you at home.", correct, [2]]
  - ["you hated the Professor", correct, [3]]
  - ["You were playing chess with Bain at nine, I gather.", correct, [5]]
  - ["So you reached Stanley last night.", correct, [7]]
  - ["he left you all his money didnt he", correct, [11]]
  - ["You're deep in debt, I hear.", correct, [12]]
  - ["You have the key to the core store.", correct, [13]]
  - ["when is the relief ship due", unknown, []]
  - ["Is the doctor married?", unknown, []]
  - ["how much fuel is left", unknown, []]
  - ["did the Professor keep a diary", unknown, []]
  - ["where did Latham study", unknown, []]
  - ["how old is Bain", unknown, []]
  - ["What was the victim wearing?", unknown, []]
  - ["who pays for the expedition", unknown, []]
  - ["what frequency do you use", unknown, []]
  - ["any drugs missing from the surgery?", unknown, []]
  - ["were there fingerprints on the axe", unknown, []]
  - ["Is Latham left-handed?", unknown, []]
  - ["where was the doctor at two", unknown, []]
  - ["did Garrard take sleeping pills", unknown, []]
  - ["who built the station", unknown, []]
  - ["what was in his pockets", unknown, []]
  - ["Does Bain have debts?", unknown, []]
  - ["was the Professor religious", unknown, []]
  - ["what's she called?", unknown, [], ["who gets his money", "A niece in Durham.", 11]]
  - ["what did she die of", unknown, [], ["do you have a wife", "I am a widower.", 2]]
  - ["how many were there?", unknown, [], ["why did Bain resent him", "He had the huskies shot.", 20]]
  - ["which foot", unknown, [], ["has the doctor treated you", "She took off two toes.", 16]]
