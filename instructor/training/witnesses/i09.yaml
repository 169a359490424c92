name: "Brother Anselm"
role: "cellarer"
public:
  101: "My name is Brother Anselm. I am the cellarer."
  102: "I am 52 years old."
  103: "Prior Hugh is the abbot's deputy."
  104: "Dame Margery is a pilgrim."
  105: "Wilkin is the master mason."
  106: "Prior Hugh: A gaunt man who fasts competitively."
  107: "Dame Margery: A wool merchant's widow who weeps loudly at shrines."
  108: "St Cuthman's Abbey stands on a tidal rock. Rain fell from Vespers to dawn."
  109: "At five the sacristan found Abbot Walter, sixty-nine, in the nave. He had been pushed from the scaffolding."
  110: "Walter had been a crusader, and spent his abbacy building a spire."
  111: "The prior, the cellarer, Dame Margery and Wilkin were the only ones outside the locked dormitory."
facts:
  1: "I have bought this abbey's herring for sixteen years. In the world I was a pawnbroker in York, which was more spiritual."
  2: "I took the cowl when plague carried off my wife and both sons. I have nobody living."
  3: "The abbot and I were novices together. I loved him, and told him weekly that he was ruining us."
  4: "From six to seven I served supper in the guest hall, where Dame Margery took thirds."
  5: "From seven to eight I was at Compline with the whole choir."
  6: "I last saw the abbot at half past eight in the cloister. He said our relic was false and he would tell the bishop. I begged him to wait."
  7: "From nine to eleven I counted cheeses in the undercroft by myself."
  8: "From eleven to one Wilkin and I went through his bills in the lodge, disputing every nail."
  9: "From one onward I slept in my office, and missed Matins for the first time in my life."
  10: "About midnight I heard a cry from the church. Wilkin said it was a gull, so we carried on."
  11: "At one I passed the prior in the slype, with white dust on his habit. He did not return my greeting."
  12: "A monk owns nothing and makes no will. Prior Hugh will be elected abbot, and I shall go on counting cheese."
  13: "I carry keys to every storeroom, but only the prior and the abbot could open the tower stair."
  14: "I found a broken rosary under the ladder this morning. The beads are amber, and I do not know the owner."
  15: "The abbey owes Lombard bankers four hundred pounds, payable at Michaelmas. We have pledged the bells."
  16: "I do not like Prior Hugh. He loves God chiefly as an ally against other people."
  17: "Dame Margery is exhausting but good-hearted. She nursed lepers for a year and told hardly everyone."
  18: "Wilkin is a fine craftsman and an honest man, though unpaid since Lent."
  19: "I suspect the prior. He bought the relic himself in Venice, and exposure would have finished him."
  20: "Sir Roger de Lacy threatened to hang the abbot last harvest, for sheltering a runaway serf."
questions:
  - ["Where were you when it happened?", answer, [8, 7, 9]]
  - ["go through your night for me", answer, [4, 5, 7, 8, 9]]
  - ["Were you alone at midnight?", answer, [8]]
  - ["when did you last speak to him", answer, [6]]
  - ["What did the abbot say?", answer, [6]]
  - ["what happened to the victim", answer, [109]]
  - ["How old was the abbot?", answer, [109]]
  - ["who raised the alarm", answer, [109]]
  - ["Who was up and about?", answer, [111]]
  - ["cui bono", answer, [12]]
  - ["Did he leave a will?", answer, [12]]
  - ["who do you reckon did it", answer, [19]]
  - ["Any enemies you know of?", answer, [20]]
  - ["what do you think of the prior", answer, [16, 19]]
  - ["Your feelings about Margery?", answer, [17]]
  - ["is wilkin a decent sort", answer, [18]]
  - ["Hear anything unusual?", answer, [10]]
  - ["were you ever maried", answer, [2]]
  - ["How well did you know him?", answer, [3]]
  - ["what did you do before this", answer, [1]]
  - ["Did you run into anybody?", answer, [11]]
  - ["found any clues", answer, [14]]
  - ["Ever been a moneylender?", answer, [1]]
  - ["what drove you to religion", answer, [2]]
  - ["Do you two go way back?", answer, [3]]
  - ["has the pilgrim a big appetite", answer, [4]]
  - ["Are the holy bones genuine?", answer, [6]]
  - ["did you do any stocktaking", answer, [7]]
  - ["Did you oversleep?", answer, [9]]
  - ["anybody scream", answer, [10]]
  - ["Anyone's clothes dirty?", answer, [11]]
  - ["who's next in line", answer, [12]]
  - ["Is this place going bust?", answer, [15]]
  - ["has the builder had his wages", answer, [18]]
  - ["Any trouble with local gentry?", answer, [20]]
  - ["who had access up top", answer, [13]]
  - ["Does the widow do charity work?", answer, [17]]
  - ["did anyone snub you", answer, [11]]
  - ["Was a scandal brewing?", answer, [6, 19]]
  - ["any haggling last night", answer, [8]]
  - ["Did you attend evening prayers?", answer, [5]]
  - ["was he a spendthrift", answer, [3]]
  - ["and what did you say?", answer, [6], ["what did he tell you", "That the relic was false.", 6]]
  - ["where was that", answer, [6], ["last saw him?", "Half past eight.", 6]]
  - ["what did you do about it", answer, [10], ["hear anything", "A cry.", 10]]
  - ["from where?", answer, [10], ["any noises", "A cry about midnight.", 10]]
  - ["did he say anything", answer, [11], ["see anyone", "The prior.", 11]]
  - ["when?", answer, [11], ["did you see Hugh", "In the slype.", 11]]
  - ["whose?", answer, [14], ["find anything", "A rosary.", 14]]
  - ["when is it due", answer, [15], ["any debts", "Four hundred pounds.", 15]]
  - ["on what grounds?", answer, [19], ["who did it", "The prior.", 19]]
  - ["what provoked that", answer, [20], ["any threats", "From Sir Roger.", 20]]
  - ["what became of them?", answer, [2], ["had you a family", "A wife and two sons.", 2]]
  - ["where?", answer, [1], ["former trade?", "Pawnbroker.", 1]]
  - ["who could, then", answer, [13], ["could you open the tower", "No.", 13]]
  - ["and next?", answer, [8], ["where were you at ten", "In the undercroft.", 7]]
  - ["what about after", answer, [9, 11], ["where were you at twelve", "In the lodge.", 8]]
  - ["can he be believed?", answer, [18], ["who vouches for you", "Wilkin.", 8]]
  - ["who got hold of it originally", answer, [19], ["what troubled him", "The false relic.", 6]]
  - ["do you care for him?", answer, [16], ["who succeeds", "Prior Hugh.", 12]]
  - ["You'll be the next abbot, I suppose.", correct, [12]]
  - ["You were at Matins, weren't you?", correct, [9]]
  - ["the abbey has no debts", correct, [15]]
  - ["You bought the relic.", correct, [19]]
  - ["Your sons are in York, aren't they?", correct, [2]]
  - ["you hated the abbot", correct, [3]]
  - ["You found the rosary in the cloister.", correct, [14]]
  - ["Wilkin has been paid in full, I take it.", correct, [18]]
  - ["how tall will the spire be", unknown, []]
  - ["Where was Margery at midnight?", unknown, []]
  - ["how old is hugh", unknown, []]
  - ["Who founded the abbey?", unknown, []]
  - ["does wilkin have a wife", unknown, []]
  - ["How many monks live here?", unknown, []]
  - ["was the abbot wounded on crusade", unknown, []]
  - ["When is low tide?", unknown, []]
  - ["where is the stone quarried", unknown, []]
  - ["How did Margery's husband die?", unknown, []]
  - ["did he carry a candle", unknown, []]
  - ["Who was his confessor?", unknown, []]
  - ["had the abbot any nephews", unknown, []]
  - ["What's the sacristan's name?", unknown, []]
  - ["where was the prior born", unknown, []]
  - ["How long is Margery staying?", unknown, []]
  - ["who keeps the bees", unknown, []]
  - ["Can Wilkin read?", unknown, []]
  - ["what did he pay", unknown, [], ["who bought the relic", "The prior.", 19]]
  - ["how did he find out?", unknown, [], ["what did he say", "The relic was false.", 6]]
  - ["how many were there", unknown, [], ["what were you doing", "Counting cheeses.", 7]]
  - ["at what interest?", unknown, [], ["who lent the money", "Lombards.", 15]]
