name: Kenji Morita
role: second chef
public:
  101: "My name is Kenji Morita. I am the second chef."
  102: "I am 34 years old."
  103: "Yumi Arai is the hostess."
  104: "Goro Tani is the fish merchant."
  105: "Shun Okabe is the owner's son."
  106: "Yumi Arai: A composed woman who forgets no guest and no slight."
  107: "Shun Okabe: A soft, smiling man in a foreign suit."
  108: "Snow fell all night on the Heron restaurant in Kanazawa."
  109: "At five the cleaner found Master Isao Okabe, seventy-four, dead in the pantry. His tea had been poisoned."
  110: "Master Okabe rose from a noodle cart to cook for ministers."
  111: "Morita, Tani, Mrs Arai and the son attended the staff's New Year party."
facts:
  1: "I have cooked here for nine years, three of them only rice. Before that I fried eggs for the navy."
  2: "I am engaged to a nurse in Toyama. We marry in April, if her father relents."
  3: "The Master was my teacher. He took me in when I came out of prison for brawling."
  4: "From six to ten I worked the grill, with a full dining room."
  5: "From ten to eleven I was at the party upstairs, where I regret that I sang."
  6: "From eleven to half past I shovelled the front path with Tani."
  7: "From half past eleven to one I sharpened knives alone in the kitchen."
  8: "From one until morning I slept in the attic, wearing two coats."
  9: "I last saw the Master at midnight, by the stove. I said I wanted my own shop, and to my astonishment he bowed."
  10: "Towards two a car idling in the alley woke me. It stayed perhaps ten minutes; I never saw the driver."
  11: "Shun inherits the building and the money. I am left the knives."
  12: "I send half my wages to my mother, whose farm was lost in a landslide."
  13: "Only Mrs Arai and the Master had pantry keys. He wore his around his neck."
  14: "His tea caddy was a present from Shun. It arrived on Sunday, and nobody else was allowed to touch it."
  15: "The Master's recipe book has been missing since Thursday. He blamed the delivery boy."
  16: "Mrs Arai frightens me, but I admire her. The place would fold in a week without her."
  17: "Tani is good company and a cheat. His thumb weighs half a kilo."
  18: "Shun is idle and could not boil water. I have no time for him."
  19: "I think Shun did it. He owes gangsters a fortune from the races, and his father refused to pay."
  20: "Old Kudo across the street hated the Master for stealing his customers, and twice reported us to the inspectors."
questions:
  - ["walk me through your night", answer, [4, 5, 6, 7, 8]]
  - ["where were you between midnight and morning", answer, [7, 8]]
  - ["were you alone", answer, [7, 6, 5]]
  - ["when did you see him last", answer, [9]]
  - ["what did you and the Master discuss", answer, [9]]
  - ["what killed him", answer, [109]]
  - ["how old was he", answer, [109]]
  - ["who found the victim", answer, [109]]
  - ["who was present", answer, [111]]
  - ["who gets his money", answer, [11]]
  - ["were you left anything", answer, [11]]
  - ["who do you think killed him", answer, [19]]
  - ["anyone with a grudge?", answer, [20, 19]]
  - ["what do you think of Mrs Arai", answer, [16]]
  - ["opinion of Tani", answer, [17]]
  - ["do you like the son", answer, [18]]
  - ["notice anything unusual in the night", answer, [10]]
  - ["are you maried", answer, [2]]
  - ["how did you meet him", answer, [3]]
  - ["what's your background", answer, [1, 3]]
  - ["your age?", answer, [102]]
  - ["where was the body", answer, [109]]
  - ["ever done time?", answer, [3]]
  - ["any military service", answer, [1]]
  - ["got a sweetheart", answer, [2]]
  - ["do the in-laws approve", answer, [2]]
  - ["handy with your fists?", answer, [3]]
  - ["did you give them a tune", answer, [5]]
  - ["who cleared the snow", answer, [6]]
  - ["is your bedroom chilly", answer, [8]]
  - ["thinking of striking out solo?", answer, [9]]
  - ["any vehicles about", answer, [10]]
  - ["do you support anybody", answer, [12]]
  - ["does the fishmonger fiddle the scales", answer, [17]]
  - ["is the mob involved", answer, [19]]
  - ["anyone bet on horses", answer, [19]]
  - ["any business rivals", answer, [20]]
  - ["anything been pinched", answer, [15]]
  - ["did he get any gifts", answer, [14]]
  - ["was trade brisk", answer, [4]]
  - ["who really keeps things running", answer, [16]]
  - ["can the heir cook", answer, [18]]
  - ["what makes you say that", answer, [19], ["who did it", "Shun.", 19]]
  - ["who was in it", answer, [10], ["hear anything", "A car.", 10]]
  - ["for how long?", answer, [10], ["what woke you", "A car idling.", 10]]
  - ["how did he take that", answer, [9], ["what did you tell him", "That I wanted a shop.", 9]]
  - ["what for", answer, [3], ["any record?", "I was in prison.", 3]]
  - ["when's the day?", answer, [2], ["married?", "Engaged.", 2]]
  - ["since when?", answer, [15], ["anything missing", "His recipe book.", 15]]
  - ["who did he think took it", answer, [15], ["anything stolen", "The recipe book.", 15]]
  - ["when did it come", answer, [14], ["where did the caddy come from", "From Shun.", 14]]
  - ["where did he keep his", answer, [13], ["who had keys", "Mrs Arai and the Master.", 13]]
  - ["why does she need it", answer, [12], ["where does your pay go", "To my mother.", 12]]
  - ["did he ever act on it", answer, [20], ["enemies?", "Kudo hated him.", 20]]
  - ["and before?", answer, [1], ["how long here", "Nine years.", 1]]
  - ["what did you do then", answer, [6], ["where were you at 10:30", "At the party.", 5]]
  - ["after that?", answer, [8], ["where at midnight", "Sharpening knives.", 7]]
  - ["what do you make of him", answer, [17], ["who shovelled with you", "Tani.", 6]]
  - ["does he need it?", answer, [19], ["who gets the money", "Shun.", 11]]
  - ["and earlier?", answer, [4], ["where were you at half ten", "Upstairs.", 5]]
  - ["You get the restaurant, don't you?", correct, [11]]
  - ["You've never been in jail.", correct, [3]]
  - ["He was stabbed.", correct, [109]]
  - ["You have a pantry key, right?", correct, [13]]
  - ["you skipped the party", correct, [5]]
  - ["The caddy was Tani's gift.", correct, [14]]
  - ["You slept straight through, I take it.", correct, [10]]
  - ["He was furious that you wanted your own shop.", correct, [9]]
  - ["which poison was it", unknown, []]
  - ["where was Shun at two", unknown, []]
  - ["is Mrs Arai married", unknown, []]
  - ["how old is Tani", unknown, []]
  - ["what happened to the Master's wife", unknown, []]
  - ["who dined here last night", unknown, []]
  - ["what are the knives worth", unknown, []]
  - ["does Shun own a car", unknown, []]
  - ["what's the delivery boy called", unknown, []]
  - ["was the Master religious", unknown, []]
  - ["when did Tani leave", unknown, []]
  - ["did he change his will lately", unknown, []]
  - ["what did the inspectors find", unknown, []]
  - ["were there footprints", unknown, []]
  - ["where does Mrs Arai live", unknown, []]
  - ["who washed his cup", unknown, []]
  - ["do you smoke", unknown, []]
  - ["where did Shun go to school", unknown, []]
  - ["which song", unknown, [], ["what did you do at the party", "I sang.", 5]]
  - ["how did you meet her", unknown, [], ["married?", "Engaged to a nurse.", 2]]
  - ["on which ship", unknown, [], ["past jobs", "The navy.", 1]]
  - ["what did it cost", unknown, [], ["who gave the caddy", "Shun.", 14]]
