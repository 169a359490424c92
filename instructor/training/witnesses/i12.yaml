name: "Gudrun Ketilsdottir"
role: "weaver"
public:
  101: "My name is Gudrun Ketilsdottir. I am the weaver."
  102: "I am 44 years old."
  103: "Eyvind is the skald."
  104: "Thora is the jarl's second wife."
  105: "Bjarni is the helmsman."
  106: "Eyvind: A red-nosed poet who praises by the ounce."
  107: "Thora: A handsome Dane who wears her whole dowry."
  108: "It is Yule at Ravnfjord, and a blizzard has buried the paths."
  109: "In the morning a thrall found Jarl Hakon, fifty-seven, in the boat shed with an axe in his back."
  110: "Hakon raided Ireland for twenty summers and lately took baptism."
  111: "Gudrun, Eyvind, Thora and Bjarni were the only free folk at the hall."
facts:
  1: "I have woven the jarl's sails for ten winters. I had my own farm in Orkney until the sea ate it."
  2: "My husband sailed for Greenland nine years ago and may be dead or merely slow. Our son serves in Byzantium."
  3: "Hakon was my foster brother. We quarrelled from the cradle and I would have died for him."
  4: "From four to six I worked at my loom, while the lamp oil lasted."
  5: "From six to nine I was at the feast. Hakon refused to toast Odin, and Bjarni flung down his horn and walked out."
  6: "I last saw Hakon at ten in the porch. He said he was meeting someone about the ship, and I told him to wear a hat."
  7: "From ten to midnight Thora and I were in the byre, helping a cow to calve."
  8: "From midnight to one I washed in the bathhouse, alone."
  9: "From one until morning I slept on the women's bench."
  10: "Near eleven I heard two men shouting down by the shore. I knew Hakon's voice but not the other."
  11: "At one I noticed Bjarni's cloak steaming by the fire, soaked through. He told me he had been to the privy."
  12: "Thora's baby son inherits the hall and land. Hakon promised me his mother's brooch and six ewes."
  13: "Thora wears all the household keys. The boat shed has only a latch."
  14: "The wood axe was gone from the block when I went for kindling at dusk. I scolded a thrall, unjustly it seems."
  15: "I cast the runes on Thursday and drew death three times. I told Hakon, and he crossed himself backwards."
  16: "Eyvind is a sponger, but he makes the winter shorter and I forgive him."
  17: "I misjudged Thora for a peacock. Anyone who will put that many bracelets inside a cow has my respect."
  18: "Bjarni is brave, sour and unforgiving. I have never been easy near him."
  19: "I suspect Bjarni. Hakon meant to sell the longship to pay for a church, and that ship is all Bjarni loves."
  20: "The sons of Ulf have wanted Hakon's blood for three years, since he burned their father's hall."
questions:
  - ["where were you yesterday evening", answer, [5, 7, 4, 6]]
  - ["And after midnight, where were you?", answer, [8, 9]]
  - ["who was with you", answer, [7]]
  - ["When did you last set eyes on the jarl?", answer, [6]]
  - ["what did you talk about", answer, [6]]
  - ["How did he meet his end?", answer, [109]]
  - ["how old was the victim", answer, [109]]
  - ["Who was it that found him?", answer, [109]]
  - ["who all was here", answer, [111]]
  - ["Who gains?", answer, [12]]
  - ["do you get anything", answer, [12]]
  - ["Who do you think killed him?", answer, [19]]
  - ["did the jarl have enimies", answer, [20]]
  - ["What do you think of Eyvind?", answer, [16]]
  - ["do you like his wife", answer, [17]]
  - ["What sort of man is Bjarni?", answer, [18]]
  - ["hear anything last night", answer, [10]]
  - ["Are you a married woman?", answer, [2]]
  - ["what was he to you", answer, [3]]
  - ["What's your job?", answer, [1, 101]]
  - ["notice anything suspicious", answer, [11, 14]]
  - ["Did anything happen at the feast?", answer, [5]]
  - ["ever been a landowner", answer, [1]]
  - ["Are you a widow?", answer, [2]]
  - ["did you grow up together", answer, [3]]
  - ["Did anybody storm off?", answer, [5]]
  - ["any friction over religion", answer, [5, 19]]
  - ["Did he have a rendezvous?", answer, [6]]
  - ["any trouble with livestock", answer, [7]]
  - ["Was there a row outdoors?", answer, [10]]
  - ["anyone have wet clothes", answer, [11]]
  - ["Where did the weapon come from?", answer, [14]]
  - ["any bad omens", answer, [15]]
  - ["Is the poet a freeloader?", answer, [16]]
  - ["will his lady get her hands dirty", answer, [17, 7]]
  - ["Was the helmsman about to lose his job?", answer, [19]]
  - ["any feuds", answer, [20]]
  - ["Could anyone get in where he died?", answer, [13]]
  - ["did you clean yourself up", answer, [8]]
  - ["Do you tell fortunes?", answer, [15]]
  - ["any kids abroad", answer, [2]]
  - ["Did you blame someone wrongly?", answer, [14]]
  - ["meeting who?", answer, [6], ["what did he say", "He had a meeting.", 6]]
  - ["what did you tell him", answer, [6], ["last saw him?", "At ten, in the porch.", 6]]
  - ["who were they?", answer, [10], ["hear anything", "Two men shouting.", 10]]
  - ["roughly when", answer, [10], ["any shouting", "By the shore.", 10]]
  - ["what was his excuse?", answer, [11], ["see anything", "Bjarni's cloak was soaked.", 11]]
  - ["how did he take it", answer, [15], ["did you warn him", "I told him of the runes.", 15]]
  - ["when did you notice", answer, [14], ["anything missing", "The wood axe.", 14]]
  - ["why would he?", answer, [19], ["who did it", "Bjarni.", 19]]
  - ["what had he done", answer, [20], ["enemies?", "The sons of Ulf.", 20]]
  - ["is he alive?", answer, [2], ["where's your husband", "He sailed for Greenland.", 2]]
  - ["over what", answer, [5], ["did anyone leave the feast", "Bjarni walked out.", 5]]
  - ["doing what?", answer, [7], ["where were you at eleven", "In the byre.", 7]]
  - ["why did you leave", answer, [1], ["where did you live before", "Orkney.", 1]]
  - ["and after that?", answer, [8], ["who were you with", "Thora, until midnight.", 7]]
  - ["before then", answer, [4], ["where were you at seven", "At the feast.", 5]]
  - ["what about it?", answer, [19], ["what was the meeting for", "The ship.", 6]]
  - ["do you get on with her", answer, [17], ["who has the keys", "Thora.", 13]]
  - ["any evidence against him?", answer, [11, 19], ["who do you suspect", "Bjarni.", 19]]
  - ["You were his wife, weren't you?", correct, [3]]
  - ["The hall goes to you.", correct, [12]]
  - ["the shed was locked right", correct, [13]]
  - ["You heard a woman shouting, I understand.", correct, [10]]
  - ["Eyvind walked out of the feast, didn't he?", correct, [5]]
  - ["you've lived here all your life", correct, [1]]
  - ["The runes promised good luck.", correct, [15]]
  - ["You were asleep by ten.", correct, [7, 9]]
  - ["what happened to his first wife", unknown, []]
  - ["How old is Bjarni?", unknown, []]
  - ["where was eyvind at eleven", unknown, []]
  - ["What is the longship called?", unknown, []]
  - ["who baptised him", unknown, []]
  - ["Did he bury any silver?", unknown, []]
  - ["who is thora's father", unknown, []]
  - ["How many thralls are there?", unknown, []]
  - ["does bjarni have a wife", unknown, []]
  - ["When does the Thing meet?", unknown, []]
  - ["what poem did the skald recite", unknown, []]
  - ["Were there tracks in the snow?", unknown, []]
  - ["how long does a sail take", unknown, []]
  - ["Where is his sword?", unknown, []]
  - ["is thora a christian", unknown, []]
  - ["Who brewed the ale?", unknown, []]
  - ["where was eyvind born", unknown, []]
  - ["What does Thora think of the skald?", unknown, []]
  - ["for how much?", unknown, [], ["what were his plans", "To sell the longship.", 19]]
  - ["bull or heifer", unknown, [], ["why the byre", "A cow was calving.", 7]]
  - ["what's it worth?", unknown, [], ["what do you get", "His mother's brooch.", 12]]
  - ["how many of them are there", unknown, [], ["who wanted him dead", "The sons of Ulf.", 20]]
