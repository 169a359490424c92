format: 1
id: radio-halcyon
title: Dead Air on the Kittiwake
victim: Desmond Varley
briefing: It is November 1966. Desmond Varley, owner of the pirate station Radio Halcyon, was found strangled this
  morning in the record library of his ship, the Kittiwake, which lies at anchor off the Essex coast. He died during
  the night, and five people were aboard with him.
characters:
- id: roxy
  name: Roxy Tull
  age: 26
  role: disc jockey
  style:
    manner: Breezy, quick and teasing.
    ends_with: darling
  tasks:
  - Keep your name out of the Sunday papers.
  - Get ashore by the weekend.
  knows:
  - id: roxy-hired
    says: I was selling gloves in a Croydon department store when Desmond Varley heard my voice and hired me on the spot.
  - id: roxy-show
    says: My programme is called The Velvet Hour, and I always open it with a harmonica tune.
  - id: roxy-mail
    says: I get about four hundred fan letters a week. A dentist in Ipswich proposes to me every month.
  - id: roxy-seasick
    says: I have never got used to the swell. Nothing settles my stomach but crystallised ginger.
  - id: roxy-dinner
    says: I didn't go in to dinner last night. I stayed in my cabin dyeing my hair.
    at: '18:30'
  - id: roxy-air
    says: I was on the air from eight until eleven, and never left the studio.
    at: 20:00-23:00
  - id: roxy-visit
    says: At twenty past nine Desmond looked into the studio to borrow my reading lamp. That was the last I saw of him.
    at: '21:20'
  - id: roxy-cards
    says: From quarter past eleven I played cribbage with Fintan Doyle in the mess, and took six shillings off him.
    at: '23:15'
  - id: roxy-thud
    says: At five past twelve, while I was brushing my teeth, I heard something like a shelf collapsing on the deck below.
    at: 00:05
  - id: roxy-scarf
    says: I lost my orange scarf on Sunday. I last had it in the wheelhouse.
  - id: roxy-varley
    says: Desmond was a bully with beautiful manners. He fined us a pound for every silence on the air.
  - id: roxy-crewe
    says: Alistair Crewe is a frightful snob who corrects my vowels in front of visitors.
  - id: roxy-hester
    says: Hester Quill is my only real friend aboard. She sat up with me for three nights when I had tonsillitis.
  - id: roxy-brakel
    says: Captain Brakel hasn't spoken to me since I painted a daisy on his lifeboat.
  - id: roxy-payola
    says: A promoter called Manny Zeller pays me fifty guineas a time to plug his singles.
    secret:
      cover: I choose every record myself, purely because I like it.
      until:
        shown: envelope
  - id: roxy-child
    says: I have a daughter, Poppy, who is being brought up by nuns in Hastings. Desmond threatened to tell the newspapers.
    secret:
      cover: I have nobody ashore, and Desmond had no hold over me.
      until:
        shown: drawing
- id: brakel
  name: Captain Joost Brakel
  age: 63
  role: master of the Kittiwake
  style:
    manner: Gruff, slow and weary.
    self_reference: this old sailor
  tasks:
  - Keep command of the ship.
  - Keep officials from looking round her.
  knows:
  - id: brakel-past
    says: I was born in Harlingen, and commanded salvage tugs for twenty-two years before I took this ship.
  - id: brakel-ship
    says: The Kittiwake was built in Denmark to carry cattle. She now flies the flag of Honduras.
  - id: brakel-tender
    says: The supply boat comes out from Harwich on Mondays and Thursdays. Nothing came alongside last night.
  - id: brakel-knee
    says: I limp because a towing cable snapped and shattered my knee off Biscay.
  - id: brakel-crew
    says: Both my deckhands are ashore for a wedding in Grimsby, so I have been standing the watches alone.
  - id: brakel-row
    says: At half past four yesterday I quarrelled with Mr Varley, because he refused to pay for a new anchor chain.
    at: '16:30'
  - id: brakel-forecast
    says: At five to six I took down the forecast. It promised fog, and no wind to speak of.
    at: '17:55'
  - id: brakel-watch
    says: From ten at night until two I kept watch in the wheelhouse, mending a clock to stay awake.
    at: 22:00-02:00
  - id: brakel-varley
    says: At twenty to twelve I saw Mr Varley go down the forward ladder in his dressing gown, with a shoebox under his arm.
    at: '23:40'
  - id: brakel-splash
    says: At quarter past twelve I heard a splash on the port side. I shone a torch down but saw nothing.
    at: 00:15
  - id: brakel-call
    says: At five past seven this morning I called the coastguard at Walton, then sealed the record library with a padlock.
    at: 07:05
  - id: brakel-hester
    says: Hester Quill is the only one aboard I would trust in a storm. She once put out a fire with her own overcoat.
  - id: brakel-fintan
    says: Fintan Doyle is a good lad, but he whistles on deck, and that brings bad luck.
  - id: brakel-crewe
    says: Alistair Crewe beats me at chess every Saturday and has never once been gracious about it.
  - id: brakel-smuggle
    says: I smuggle diamonds for a jeweller in Utrecht. They are hidden inside the fire extinguishers.
    secret:
      cover: This ship carries nothing but records and stores.
      until:
        shown: notebook
  - id: brakel-eyes
    says: I am going blind with glaucoma, and I bribed a clerk to pass me fit for sea.
    secret:
      cover: I passed my last medical with no trouble at all.
      until:
        shown: card
- id: hester
  name: Hester Quill
  age: 44
  role: transmitter engineer
  style:
    manner: Dry and literal, impatient with vague questions.
  tasks:
  - Keep the station on the air.
  - Keep people out of your workshop.
  knows:
  - id: hester-war
    says: I learned electronics during the war, repairing radar sets in Orkney.
  - id: hester-rig
    says: The transmitter puts out ten kilowatts. Mr Varley bought it second-hand from a preacher in Texas.
  - id: hester-pay
    says: Mr Varley owed me nine weeks' wages. I did not like him, and I won't pretend I did.
  - id: hester-home
    says: When I am ashore I live in a caravan at Maldon, where I keep bees.
  - id: hester-mast
    says: At three yesterday afternoon I climbed the mast to replace a cracked insulator.
    at: '15:00'
  - id: hester-cut
    says: At ten past seven the generator stalled and we were off the air for four minutes. Seaweed had choked the intake.
    at: '19:10'
  - id: hester-splice
    says: At half past ten Alistair Crewe came to borrow a razor blade from me. He didn't say why, and he hasn't returned it.
    at: '22:30'
  - id: hester-night
    says: From eleven until one I sat in the transmitter room doing a jigsaw of Venice. Nobody came in.
    at: 23:00-01:00
  - id: hester-off
    says: I shut the station down at one in the morning, took two aspirin and went to my bunk.
    at: 01:00
  - id: hester-lead
    says: A grey microphone lead has been missing from the news booth since yesterday. It is twelve feet long.
  - id: hester-door
    says: The record library cannot be locked from inside. Its walls are lined with cork, so voices don't carry.
  - id: hester-roxy
    says: Roxy Tull is cleverer than she lets on. I am teaching her Morse code.
  - id: hester-fintan
    says: I have banned Fintan Doyle from the transmitter room, because he dried his socks on the valves.
  - id: hester-sale
    says: Mr Varley told me on Wednesday that he meant to sell the station to a Canadian brewer.
  - id: hester-spy
    says: I am an informer for the Post Office. Every fortnight I send a report to a man named Lathbury.
    secret:
      cover: I work for Radio Halcyon and for nobody else.
      until:
        shown: carbon
  - id: hester-tape
    says: The midnight news was prerecorded. I heard a splice go through, and held my tongue because Alistair Crewe once paid for my brother's operation.
    secret:
      cover: I noticed nothing odd about the midnight news.
      until:
        shown: reel
- id: crewe
  name: Alistair Crewe
  age: 52
  role: newsreader
  style:
    manner: Polished, ironic and condescending.
  tasks:
  - Avoid suspicion.
  - Be treated as a gentleman.
  knows:
  - id: crewe-stage
    says: I was an actor in repertory at Harrogate for eighteen years. My Malvolio was much admired.
  - id: crewe-met
    says: I met Desmond Varley at an auction in Brighton, where we both bid for the same stuffed pike.
  - id: crewe-source
    says: We have no reporters. I copy the news from the BBC and change the adjectives.
  - id: crewe-appeal
    says: I run the station's Christmas appeal, which is raising money for guide dogs.
  - id: crewe-wife
    says: My wife Cynthia left me for a vet, and now lives in Madeira.
  - id: crewe-dinner
    says: At half past six I dined with Desmond and Captain Brakel. Desmond talked of nothing but his new Bentley.
    at: '18:30'
  - id: crewe-read
    says: From nine until ten I lay in my cabin reading Trollope.
    at: 21:00-22:00
  - id: crewe-gargle
    says: At half past eleven I gargled with port, as I do before every late bulletin.
    at: '23:30'
  - id: crewe-news
    says: The midnight bulletin ran for ten minutes. The lead story was a dock strike in Liverpool.
    at: 00:00
  - id: crewe-bed
    says: I retired at half past twelve with wax plugs in my ears, and heard nothing until morning.
    at: 00:30
  - id: crewe-cuff
    says: I tore my cuff yesterday on a nail in the bathroom. I have no needle, so it is held with a paper clip.
  - id: crewe-roxy
    says: Roxy Tull has a voice like a kettle, and she never puts a record back in its sleeve.
  - id: crewe-brakel
    says: Captain Brakel is an honest bore who smells of aniseed.
  - id: crewe-fintan
    says: Fintan Doyle ruined my best cardigan by boiling it. I have not tipped him since.
  - id: crewe-theft
    says: I embezzled two thousand pounds from the appeal and lost it at roulette in Deauville.
    secret:
      cover: Every penny the listeners sent is safely banked.
      until:
        shown: stubs
  - id: crewe-killed
    says: I left a tape playing at midnight, crept below and throttled Desmond with a microphone lead. Then I threw his shoebox of receipts overboard.
    secret:
      cover: I read the midnight news live and never left the booth.
      disproved_by: reel
- id: fintan
  name: Fintan Doyle
  age: 20
  role: steward and cook
  style:
    manner: Eager and chatty, easily flustered.
    ends_with: chief
  tasks:
  - Keep out of trouble with the law.
  - Get a chance on the air.
  knows:
  - id: fintan-job
    says: I joined the ship in April. Before that I was a porter at a hotel in Sligo.
  - id: fintan-dream
    says: I am saving up for a drum kit. My band at home is called the Tadpoles.
  - id: fintan-cat
    says: The ship's cat is a tabby named Marconi. He sleeps in the bread bin.
  - id: fintan-dinner
    says: At half past six I served liver and onions, with tinned peaches after. Mr Varley didn't touch his.
    at: '18:30'
  - id: fintan-thumb
    says: I cut my thumb on a sardine tin at about eight, and Miss Quill bandaged it.
    at: '20:00'
  - id: fintan-milk
    says: At quarter to eleven I brought Mr Varley hot milk with nutmeg in his cabin. He was adding up columns of figures.
    at: '22:45'
  - id: fintan-cards
    says: I played cribbage with Roxy Tull until ten to twelve. I think she cheats.
    at: 23:15-23:50
  - id: fintan-up
    says: I got up at quarter to six this morning to bake soda bread.
    at: 05:45
  - id: fintan-found
    says: At ten to seven I went to mop the record library and found Mr Varley behind the jazz shelves. I didn't touch him.
    at: 06:50
  - id: fintan-scene
    says: There were broken records all round the body, and one of Mr Varley's slippers lay in the doorway.
  - id: fintan-varley
    says: Mr Varley never learned my name. He always called me Trevor.
  - id: fintan-crewe
    says: Mr Crewe has been off his food ever since an accountant came aboard last Monday.
  - id: fintan-brakel
    says: Captain Brakel is like a grandfather to me. He is showing me how to use a sextant.
  - id: fintan-water
    says: Fresh water is short, so nobody may have a bath except on Fridays.
  - id: fintan-booth
    says: Just after midnight I sneaked up to make an audition recording and found the news booth empty, with Mr Crewe's voice coming off a spool.
    secret:
      cover: After the cards I went straight to my bunk and saw nobody.
      until:
        shown: patter
  - id: fintan-wallet
    says: I took a gold cigarette lighter from Mr Varley's pocket before I raised the alarm, and hid it in the flour sack.
    secret:
      cover: I never took a thing that wasn't mine.
      until:
        shown: pouch
clues:
- id: envelope
  name: A brown envelope
  place: studio
  text: Banknotes, and a list of song titles marked for R.T.
- id: drawing
  name: A crayon picture
  place: owner's cabin
  text: A lady on a boat, addressed to Miss Tull. Varley kept it in a locked drawer.
- id: notebook
  name: An oilcloth notebook
  place: wheelhouse
  text: Dates and tiny weights, written in Dutch.
- id: card
  name: An appointment card
  place: wheelhouse
  text: A hospital specialist wishes to see J. Brakel urgently.
- id: carbon
  name: A sheet of carbon paper
  place: transmitter room
  text: Held to the light, it lists the ship's suppliers and is signed H.Q.
- id: reel
  name: A reel in the waste bin
  place: news booth
  text: Ten minutes of news with one join in it. It opens with a time check for twelve o'clock.
- id: stubs
  name: A book of cheque stubs
  place: owner's cabin
  text: 'Large sums drawn to cash by A.C. Varley has written: library, tonight, after his bulletin.'
- id: patter
  name: A page of patter
  place: news booth
  text: Dropped outside the door. It begins "Hello, night owls" and is smudged with gravy.
- id: pouch
  name: An empty suede pouch
  place: galley
  text: Stamped D.V. and pushed behind the stove.
- id: flex
  name: A length of grey flex
  place: record library
  text: A shred of shirt cotton is caught in the plug.
solution:
  culprit: crewe
  explanation: Varley had discovered that Crewe was robbing the appeal. Crewe recorded the midnight news beforehand and
    strangled him while it played.
  rests_on:
  - stubs
  - reel
  - flex
  - crewe-theft
  - hester-tape
  - fintan-booth
