name: "Shen Qiao"
role: "sect physician"
public:
  101: "My name is Shen Qiao. I am the sect physician."
  102: "I am 54 years old."
  103: "Lu Feng is the senior disciple."
  104: "Madam Yan is the envoy of the Red Willow school."
  105: "Old Bao is the gatekeeper."
  106: "Lu Feng: A handsome swordsman who bows a little too late."
  107: "Old Bao: A one-eared giant who keeps crickets."
  108: "Cloud Ladder Monastery stands on a peak reached by one rope bridge. A gale blew all night."
  109: "At sunrise a novice found Grandmaster Wei, seventy-eight, dead in the meditation hall, a poisoned needle behind his ear."
  110: "Wei was a salt porter's son who founded the sect and won ninety duels."
  111: "The physician, Lu Feng, Madam Yan and Old Bao spent the night in the upper court."
facts:
  1: "I have set this sect's bones for twelve years. I served the palace until I told a prince he was merely fat, and was banished."
  2: "I never took a wife. My only kin is a sister who sells umbrellas in Suzhou."
  3: "The Grandmaster was my dearest friend. He pulled me from a bandits' pit, and beat me at chess weekly thereafter."
  4: "From 6 to 8 I sat at the welcome banquet beside Madam Yan, eating only turnips, as my vow requires."
  5: "I last saw him at 8:30, taking his pulse in his study. He said he would name a different heir tomorrow, but not whom."
  6: "From 9 until 11 I ground herbs in the dispensary with nobody for company."
  7: "From 11 until 1 I was at the gatehouse, lancing Old Bao's boil. He wept like a bride."
  8: "After 1 I slept alone in my cell until the morning gong."
  9: "About 10 I heard light feet on the roof tiles, heading east. I went out with a lantern but saw nobody."
  10: "His lungs were failing and he would not have seen spring. I told him last month, and he laughed and called for wine."
  11: "His testament gives Lu Feng the sect and its treasury. I receive a chessboard."
  12: "The only key to the poison cabinet hangs round my neck. Yesterday I found the lock scratched and a jar of wolfsbane gone."
  13: "I lent my silver needles to Lu Feng three days ago, for a stiff shoulder, he said. They came back one short."
  14: "At dawn I picked up a green tassel on the hall steps. I do not know whose it is."
  15: "Lu Feng is gifted, vain and ungrateful, and I have never warmed to him."
  16: "I admire Madam Yan. She insults one so gracefully that it takes days to bruise."
  17: "Old Bao is the most honest man on this mountain, lacking the imagination for anything else."
  18: "I suspect Lu Feng. He was about to lose the succession, and he owes a Luoyang gaming house six hundred taels."
  19: "The Iron Crane brothers swore vengeance on the Grandmaster twenty years ago, after he crippled their father."
  20: "I draw no salary and want none. The sect gives me rice and two robes a year."
questions:
  - ["whats your alibi", answer, [7, 6, 8, 4, 5]]
  - ["Take me through your evening.", answer, [4, 5, 6, 7, 8]]
  - ["was anyone with you at midnight", answer, [7]]
  - ["last time you saw him alive?", answer, [5]]
  - ["What were his last words to you?", answer, [5]]
  - ["cause of death", answer, [109]]
  - ["what age was the victim", answer, [109]]
  - ["Who discovered him?", answer, [109]]
  - ["who was around last night", answer, [111]]
  - ["who benefits", answer, [11]]
  - ["Are you in the will?", answer, [11]]
  - ["who do you think did it", answer, [18]]
  - ["Did anyone want him dead?", answer, [19, 18]]
  - ["opinion of lu feng", answer, [15, 18]]
  - ["What do you make of the envoy?", answer, [16]]
  - ["whats Bao like", answer, [17, 107]]
  - ["did you hear anythign", answer, [9]]
  - ["Do you have a family?", answer, [2]]
  - ["were you two close", answer, [3]]
  - ["Tell me about your past.", answer, [1]]
  - ["was he in good health", answer, [10]]
  - ["Who was the dead man?", answer, [110, 109]]
  - ["Has your mouth ever landed you in trouble?", answer, [1]]
  - ["are you a bachelor", answer, [2]]
  - ["Any siblings?", answer, [2]]
  - ["did you owe wei your life", answer, [3]]
  - ["Are you vegetarian?", answer, [4]]
  - ["was a shake-up coming", answer, [5]]
  - ["Were his days numbered?", answer, [10]]
  - ["anybody creeping around overhead", answer, [9]]
  - ["Has somebody raided your stores?", answer, [12]]
  - ["is your acupuncture kit complete", answer, [13]]
  - ["Did the killer drop anything?", answer, [14]]
  - ["anyone up to their ears in debt", answer, [18]]
  - ["Any old scores unsettled?", answer, [19]]
  - ["is doctoring lucrative", answer, [20]]
  - ["Does the envoy have a sharp tongue?", answer, [16]]
  - ["would your gatekeeper fib", answer, [17]]
  - ["Treat any patients late on?", answer, [7]]
  - ["who holds the purse strings now", answer, [11]]
  - ["Ever rubbed shoulders with royalty?", answer, [1]]
  - ["when did you hit the hay", answer, [8]]
  - ["how did he take it?", answer, [10], ["was he ill", "Dying. I told him so.", 10]]
  - ["how long did he have", answer, [10], ["was he sick?", "His lungs were failing.", 10]]
  - ["who?", answer, [5], ["what did he tell you", "He would name a different heir.", 5]]
  - ["where was this", answer, [5], ["when did you last see him", "At 8:30.", 5]]
  - ["what reason would he have?", answer, [18], ["who killed him", "Lu Feng, I fear.", 18]]
  - ["did you go and look?", answer, [9], ["hear anything odd", "Feet on the roof.", 9]]
  - ["when?", answer, [9], ["any noises", "Someone on the tiles.", 9]]
  - ["what did he want them for", answer, [13], ["who had your needles", "Lu Feng.", 13]]
  - ["whose is it?", answer, [14], ["found any clues", "A green tassel.", 14]]
  - ["what for?", answer, [1], ["why did you leave the palace", "I was banished.", 1]]
  - ["what had he done to them", answer, [19], ["enemies?", "The Iron Crane brothers.", 19]]
  - ["doing what?", answer, [7], ["where were you at midnight", "At the gatehouse.", 7]]
  - ["where does she live", answer, [2], ["any relatives", "One sister.", 2]]
  - ["and then?", answer, [7], ["where were you at ten", "In the dispensary.", 6]]
  - ["what about afterwards", answer, [8], ["who were you with", "Old Bao, until one.", 7]]
  - ["do you like her?", answer, [16], ["who sat next to you", "Madam Yan.", 4]]
  - ["could he have got hold of a needle?", answer, [13], ["who do you suspect", "Lu Feng.", 18]]
  - ["is he trustworthy", answer, [17], ["who can vouch for you", "Old Bao.", 7]]
  - ["The treasury comes to you, doesn't it?", correct, [11]]
  - ["He was in perfect health.", correct, [10]]
  - ["your wife lives in Suzhou, right", correct, [2]]
  - ["You skipped the banquet.", correct, [4]]
  - ["Everyone has a key to the poison cabinet, I gather.", correct, [12]]
  - ["You found the tassel in his study, didn't you?", correct, [14]]
  - ["you barely knew him", correct, [3]]
  - ["They pay you handsomely, I hear.", correct, [20]]
  - ["how old is madam yan", unknown, []]
  - ["How did Bao lose his ear?", unknown, []]
  - ["who taught the Grandmaster", unknown, []]
  - ["Where was Lu Feng at midnight?", unknown, []]
  - ["who built the bridge", unknown, []]
  - ["Does Madam Yan have children?", unknown, []]
  - ["what is the novice's name", unknown, []]
  - ["How much is in the treasury?", unknown, []]
  - ["where is the testament kept", unknown, []]
  - ["Was incense burning in the hall?", unknown, []]
  - ["what weapon does Yan carry", unknown, []]
  - ["Where will he be buried?", unknown, []]
  - ["did wei keep a diary", unknown, []]
  - ["Who are Lu Feng's parents?", unknown, []]
  - ["who played music at the banquet", unknown, []]
  - ["What does Bao think of the envoy?", unknown, []]
  - ["how many disciples are there", unknown, []]
  - ["Who forged the Grandmaster's sword?", unknown, []]
  - ["which prince?", unknown, [], ["why were you banished", "I called a prince fat.", 1]]
  - ["what is it worth", unknown, [], ["what do you inherit", "A chessboard.", 11]]
  - ["where are they now?", unknown, [], ["who hated him", "The Iron Crane brothers.", 19]]
  - ["what's her name", unknown, [], ["any family", "A sister in Suzhou.", 2]]
