format: 1
id: pellam-foundry
title: The Unpoured Bell
victim: Gideon Pellam
briefing: Gideon Pellam, owner of Pellam's Bell Foundry, was found dead in the casting pit this morning. He died last night
  from a blow to the head. A new bell for the cathedral was to be cast today.
characters:
- id: nora
  name: Nora Pellam
  age: 34
  role: bookkeeper, the victim's niece
  style:
    manner: Cool, exact and brief.
  tasks:
  - Protect your reputation.
  - Find out who inherits.
  knows:
  - id: nora-job
    says: I have kept the foundry's books for eleven years.
  - id: nora-home
    says: I rent two rooms above the chemist in Tanner Street.
  - id: nora-wages
    says: At half past five I paid out the wages in the yard.
    at: '17:30'
  - id: nora-supper
    says: At seven I had supper with Uncle Gideon and Canon Frayne.
    at: '19:00'
  - id: nora-quarrel
    says: At 7:45 Uncle Gideon and Canon Frayne argued about the inscription on the bell.
    at: '19:45'
  - id: nora-ledger
    says: From 8:15 until quarter past nine I wrote up the ledger in the counting house.
    at: 20:15-21:15
  - id: nora-left
    says: I left the foundry at 9:20, on my bicycle.
    at: '21:20'
  - id: nora-van
    says: As I left I saw a green van parked by the canal bridge.
  - id: nora-uncle
    says: Uncle Gideon raised me after my parents died of influenza.
  - id: nora-debt
    says: The foundry owes nine hundred pounds to a tin merchant in Truro.
  - id: nora-safe
    says: The safe has two keys. Uncle Gideon had one and I have the other.
  - id: nora-tobias
    says: Tobias Rudge is a fine craftsman, but I think him vain.
  - id: nora-ida
    says: Ida Sprake taught me to swim when I was small.
  - id: nora-wick
    says: I wanted Wick Dunnock dismissed because he loses things.
  - id: nora-forged
    says: I forged Uncle Gideon's signature to mortgage the orchard.
    secret:
      cover: All the firm's papers are in order.
      until:
        shown: letter
  - id: nora-wed
    says: I am secretly married to Lionel Ash, the son of our rival.
    secret:
      cover: I am single and have no attachments.
- id: tobias
  name: Tobias Rudge
  age: 51
  role: foreman
  style:
    manner: Blunt and proud.
  tasks:
  - Avoid suspicion.
  - Keep the foundry open.
  knows:
  - id: tobias-job
    says: I have been foreman for sixteen years.
  - id: tobias-trained
    says: I learned my trade in Antwerp.
  - id: tobias-bell
    says: The new bell weighs three tons and is named Great Agnes.
  - id: tobias-furnace
    says: I lit the furnace at four in the afternoon.
    at: '16:00'
  - id: tobias-men
    says: I sent the men home at 6:15.
    at: '18:15'
  - id: tobias-mould
    says: At eight I checked the mould with Mr Pellam and found a crack near the lip.
    at: '20:00'
  - id: tobias-pub
    says: At 8:40 I went to the Three Herons and played dominoes with the blacksmith.
    at: '20:40'
  - id: tobias-bed
    says: I got home at half past eleven, and my sister Maud let me in.
    at: '23:30'
  - id: tobias-hand
    says: I burned my left hand on a ladle on Monday.
  - id: tobias-mallet
    says: The big mallet normally hangs in the tuning shop.
  - id: tobias-pellam
    says: Mr Pellam was a miser, but he had the best ear in England.
  - id: tobias-nora
    says: Miss Nora wants to turn the foundry over to making propellers.
  - id: tobias-canon
    says: Canon Frayne is tone deaf and meddles in my work.
  - id: tobias-wick
    says: Wick Dunnock is my cousin. I got him his job.
  - id: tobias-killed
    says: I slipped back at half past ten and struck Mr Pellam with the mallet, then pushed him into the pit.
    secret:
      cover: I never went back to the foundry that night.
  - id: tobias-tin
    says: I have been stealing tin and selling it to a scrap dealer called Mossop.
    secret:
      cover: Every ounce of metal is accounted for.
      until:
        shown: docket
- id: ida
  name: Ida Sprake
  age: 68
  role: cook
  style:
    manner: Warm and gossipy.
    self_reference: this old cook
  tasks:
  - Shield Nora.
  - Keep your place.
  knows:
  - id: ida-job
    says: I have cooked for the Pellams for thirty years.
  - id: ida-widow
    says: My husband Albert was a bargeman. He drowned at Whitsun, years ago.
  - id: ida-market
    says: At two I went to market to buy candles.
    at: '14:00'
  - id: ida-supper
    says: At seven I served eel pie for supper, followed by baked pears.
    at: '19:00'
  - id: ida-cocoa
    says: At 9:45 I took cocoa to Mr Pellam in the drawing office. He was writing a letter.
    at: '21:45'
  - id: ida-bed
    says: I went to bed at ten, in my room in the attic.
    at: '22:00'
  - id: ida-dog
    says: At 10:35 I heard the dog barking in the yard.
    at: '22:35'
  - id: ida-dogname
    says: Mr Pellam's dog is a lurcher called Clapper.
  - id: ida-police
    says: At ten past six this morning I telephoned the police.
    at: 06:10
  - id: ida-gout
    says: Mr Pellam suffered from gout and took celery seed for it.
  - id: ida-mood
    says: Mr Pellam had been gloomy ever since a telegram came on Tuesday.
  - id: ida-nora
    says: Miss Nora is too thin, and works too hard.
  - id: ida-tobias
    says: Tobias Rudge brings me rhubarb from his allotment.
  - id: ida-canon
    says: Canon Frayne is greedy. He always takes a third helping.
  - id: ida-pawn
    says: I pawned the family's silver teapot to pay my son's bail.
    secret:
      cover: Nothing has gone missing from the house.
      until:
        shown: ticket
  - id: ida-will
    says: I burned Mr Pellam's new will in the kitchen range because it left everything to a hospital.
    secret: {}
- id: frayne
  name: Canon Hugh Frayne
  age: 60
  role: canon of the cathedral
  style:
    manner: Lofty and courteous.
    ends_with: my child
  tasks:
  - Avoid scandal.
  - Get the bell finished.
  knows:
  - id: frayne-job
    says: I came to the cathedral eight years ago from a parish in Norfolk.
  - id: frayne-school
    says: I first met Gideon Pellam at school in Shrewsbury.
  - id: frayne-price
    says: The cathedral agreed to pay twelve hundred pounds for the new bell.
  - id: frayne-old
    says: The old bell was destroyed by lightning.
  - id: frayne-arrive
    says: I arrived at the foundry at 6:40, by taxi.
    at: '18:40'
  - id: frayne-row
    says: At supper Gideon and I argued about the inscription. I wanted Latin and he wanted English.
    at: '19:45'
  - id: frayne-left
    says: I left at half past eight and walked home along the towpath.
    at: '20:30'
  - id: frayne-sermon
    says: From nine until eleven I wrote a sermon on Jonah in my library.
    at: 21:00-23:00
  - id: frayne-angler
    says: On the towpath I passed an angler in a yellow oilskin.
  - id: frayne-umbrella
    says: I left my umbrella in the foundry porch. Its handle is ivory.
  - id: frayne-moths
    says: My hobby is collecting moths.
  - id: frayne-nora
    says: Nora Pellam sings alto in our choir.
  - id: frayne-tobias
    says: I distrust Tobias Rudge because he never looks me in the eye.
  - id: frayne-wick
    says: I am teaching Wick Dunnock to read on Fridays.
  - id: frayne-fund
    says: I lost the bell fund betting on greyhounds.
    secret:
      cover: The bell fund is safe in the bank.
      until:
        shown: slip
  - id: frayne-degree
    says: My doctorate is a fake that I bought from a man in Chicago.
    secret:
      cover: My qualifications were honestly earned.
- id: wick
  name: Wick Dunnock
  age: 23
  role: night watchman
  style:
    manner: Nervous, with plain words.
    ends_with: guv
  tasks:
  - Keep your job.
  - Get nobody into trouble.
  knows:
  - id: wick-job
    says: I have been night watchman for seven months. Before that I was a chimney sweep.
  - id: wick-pay
    says: I am paid thirty shillings a week.
  - id: wick-start
    says: I came on duty at six in the evening.
    at: '18:00'
  - id: wick-gate
    says: I locked the main gate at 9:30.
    at: '21:30'
  - id: wick-light
    says: At ten past ten I saw Mr Pellam cross the yard carrying a lantern.
    at: '22:10'
  - id: wick-rain
    says: It started raining at midnight, so I sheltered in the coal shed.
    at: 00:00
  - id: wick-stoke
    says: At three in the morning I stoked the furnace.
    at: 03:00
  - id: wick-found
    says: At six in the morning I found Mr Pellam face down in the pit, and ran to fetch Ida Sprake.
    at: 06:00
  - id: wick-watch
    says: A smashed pocket watch lay beside Mr Pellam's body.
  - id: wick-side
    says: The side door by the canal has had a broken bolt since Easter.
  - id: wick-mum
    says: I live with my mother in Eel Lane.
  - id: wick-pellam
    says: Mr Pellam was kind to me. He gave me a pair of boots.
  - id: wick-tobias
    says: Tobias Rudge is my cousin, and his temper scares me.
  - id: wick-nora
    says: Miss Nora dislikes me because I lost her fountain pen.
  - id: wick-saw
    says: I was drinking rum in the hayloft at half past ten and saw Tobias Rudge creep in by the side door.
    secret:
      cover: I kept to my rounds and saw nobody come in.
      until:
        shown: flask
  - id: wick-army
    says: I deserted from the navy, and my real name is Peter Garland.
    secret:
      cover: I have always been Wick Dunnock and have nothing in my past.
clues:
- id: letter
  name: A bank letter
  place: counting house
  text: It queries a signature on a deed.
- id: docket
  name: A scrap docket
  place: drawing office
  text: 'Ingots sold by T.R. Pellam has written on it: tonight, 10:30.'
- id: ticket
  name: A pawn ticket
  place: kitchen
  text: Made out to I. Sprake.
- id: slip
  name: A betting slip
  place: porch
  text: A large stake, initialled H.F.
- id: flask
  name: An empty flask
  place: hayloft
  text: Scratched with W.D.
- id: mallet
  name: A stained mallet
  place: casting pit
  text: Blood on the head, burn ointment on the handle.
solution:
  culprit: tobias
  explanation: Pellam found out that Rudge was stealing tin. Rudge slipped back from the pub and killed him.
  rests_on:
  - docket
  - mallet
  - tobias-tin
  - wick-saw
