# No line here tells anyone how, when or whether to look: the fixed warning is the only advice.
dates:
  - say: <The $eclipse is on $date.|This $eclipse comes on $date.|The Moon has booked $date for $article $eclipse.>
    more: The shadow takes a few hours to cross the globe.
    basis: The date of greatest eclipse in the channel's zone.
    show: [shadow, eclipse]
    label: $shortDate

views:
  - needs: [totalHere]
    say: It's visible from $place, and total there at about $deepestAt.
    more: Only a narrow strip of the planet is that lucky.
    basis: $place is inside the computed track of totality for $lengthHere.
    show: [here, shadow]
    label: Total from here
  - needs: [ringHere]
    say: It's visible from $place, with the full ring at about $deepestAt.
    more: Only a narrow strip of the planet is that lucky.
    basis: $place is inside the computed track of the ring for $lengthHere.
    show: [here, shadow]
    label: A ring from here
  - needs: [onHorizon]
    say: From $place it's barely visible, with $cover of the Sun covered, right on the horizon.
    more: Any hill or building will hide it.
    basis: The share of the Sun's area covered at $place at $deepestAt, with the Sun under 3 degrees up.
    show: [here, shadow]
    label: On the horizon
  - needs: [cover]
    say: From $place it's visible as a partial eclipse, covering $cover of the Sun.
    more: How much is covered depends on where you stand.
    basis: The share of the Sun's area covered at $place at $deepestAt.
    show: [here, shadow]
    label: The view from here
  - needs: [place]
    say: <From $place, this eclipse is not visible at all.|Sadly, this eclipse is not visible from $place.|It's not visible from $place, which wasn't invited.>
    more: The Moon's shadow only ever touches part of the planet.
    basis: The Moon's penumbra does not reach $place while the Sun is up there.
    show: [orbit, shadow]
    label: Not visible from here
  - needs: [trackCities]
    say: It peaks at $time$zone, on a track that crosses $trackCities.
    more: A much wider region gets a partial eclipse.
    basis: Greatest eclipse, and local circumstances computed for each city.
    show: [eclipse, shadow]
    label: Greatest at $time
  - needs: [city]
    say: It peaks at $time$zone, and $city gets a partial eclipse.
    more: Most of the world gets no eclipse at all.
    basis: Greatest eclipse; at $city, $cityCover of the Sun is covered.
    show: [cityEclipse, shadow]
    label: From $city
  - say: It peaks at $time$zone, and only part of the planet gets it.
    more: The Moon's shadow is much narrower than Earth.
    basis: Greatest eclipse in the channel's zone; the penumbra is about 7,000 km wide.
    show: [eclipse, shadow]
    label: Greatest at $time

details:
  - needs: [lengthHere]
    say: There, the main event lasts about $lengthHere.
    more: A few kilometres can change the length noticeably.
    basis: Second to third contact at $place, for a smooth Moon.
    show: [here, shadow]
    label: About $lengthHere
  - needs: [cover]
    unless: [lengthHere]
    say: There, the eclipse is deepest at about $deepestAt.
    more: The Moon slides across slowly, so the change is gradual.
    basis: The deepest moment at $place with the Sun above the horizon.
    show: [stages, here, shadow]
    label: At its deepest
  - needs: [place, trackCities]
    unless: [lengthHere]
    say: The main event follows a narrow track through $trackCities.
    more: A much wider region gets a partial eclipse.
    basis: Local circumstances computed for each city.
    show: [eclipse, shadow]
    label: On the central track
  - needs: [city]
    unless: [cover]
    say: In $city, $cityCover of the Sun will be covered.
    more: How much is covered depends on where you stand.
    basis: The share of the Sun's area covered at $city.
    show: [cityEclipse, shadow]
    label: From $city

extras:
  - about: distance
    say: The Moon will be about $distanceKm kilometres from Earth.
    more: Its distance decides how large it appears against the Sun.
    basis: The computed distance between the centres of Earth and the Moon.
    count: {qualifier: about, value: $distanceKm, unit: kilometres}
    label: Earth to Moon
  - say: A solar eclipse can only happen at new Moon.
    more: In most months, the Moon's tilted orbit makes its shadow miss us.
    basis: The Moon must be between Earth and the Sun, and near a node of its inclined orbit.
    show: [orbit]
    label: Only at new Moon
  - say: Most eclipses return as a near copy about 18 years later.
    more: That cycle is called the saros.
    basis: The saros is 223 synodic months, 18 years and 11 days.
    count: {qualifier: about, value: "18", unit: years}
    label: The saros cycle

angles:
  - shape: perfect-fit
    needs: [solar_eclipse_total]
    covers: [distance]
    title: The coincidence behind a total eclipse
    basis: The Sun is about 400 times as wide as the Moon and about 390 times as far. At greatest eclipse the Moon appears $moonPercentOfSun% as wide as the Sun.
    hooks:
      statement: (A small rock is about to hide a star|Pure coincidence is about to switch off the Sun).
      question: How can the little Moon hide the whole Sun?
      number: Something about 400 times narrower than the Sun is going to hide it.
      contradiction: The Moon is far too small to hide the Sun, yet it will.
    show: eclipse
    label: A perfect fit
    beats:
      - say: The Sun is about 400 times wider than the Moon, and about that much further away.
        more: So in our sky, they're almost the same size.
        compare: {discs: true, unit: "%", amounts: {Sun: "100", Moon: $moonPercentOfSun}}
        label: Apparent width
      - say: This time the Moon appears slightly larger, so its full shadow reaches the ground.
        more: Inside that shadow, the Sun's faint outer atmosphere appears.
        show: [shadow, orbit]
        label: The shadow lands
    payoff:
      say: <No law makes the Moon fit the Sun. It's a coincidence.|The Moon's fit is pure luck, and we happen to live at the right time for it.|Nobody planned the Moon's perfect fit. It's the best fluke in the solar system.>
      show: [eclipse, shadow]
      label: Pure coincidence
    question: Would you travel for totality?

  - shape: night-by-day
    needs: [solar_eclipse_total, centralLength]
    title: When day turns to dusk for $centralLength
    basis: Totality lasts $centralLength at the point of greatest eclipse. The shadow moves at more than 1,600 km/h; in it the sky is like deep twilight and the air cools.
    hooks:
      statement: (Night is about to fall in the daytime|A shadow faster than sound is coming).
      question: What happens when the Moon's shadow lands on you?
      number: For about $centralLength, day will turn to dusk.
      contradiction: Darkness won't wait for sunset this time.
    show: eclipse
    label: Totality
    beats:
      - say: Inside the Moon's shadow, the sky darkens, the air cools and bright planets appear.
        more: Birds often behave as if evening has come.
        show: [shadow, eclipse]
        label: Inside the shadow
      - say: That shadow races over the ground at more than 1,600 kilometres an hour.
        more: So no place stays inside it for long.
        count: {qualifier: over, value: "1,600", unit: km an hour}
        label: The shadow's speed
    payoff:
      say: <At the luckiest spot, the darkness lasts about $centralLength.|At the luckiest spot, totality lasts about $centralLength, and people remember it for life.|At the luckiest spot, it's about $centralLength of night. Too short for a nap.>
      show: [eclipse, shadow]
      label: About $centralLength
    question: Have you ever stood in totality?

  - shape: ring-of-fire
    needs: [solar_eclipse_annular]
    covers: [distance]
    title: Why this eclipse leaves a ring
    basis: At greatest eclipse the Moon, $distanceKm km away, appears $moonPercentOfSun% as wide as the Sun and covers $deepestCover of it.
    hooks:
      statement: (The Sun is about to become a ring|A ring of fire is coming).
      question: (What turns the Sun into a ring|Why can't the Moon cover the Sun this time)?
      number: Covering $deepestCover of the Sun leaves a ring of fire.
      contradiction: (Perfect aim, and still no total eclipse|The Moon will line up, but it won't fit).
    show: eclipse
    label: Ring of fire
    beats:
      - say: This time the Moon is too far away, and appears only $moonPercentOfSun% as wide as the Sun.
        more: Its orbit is an oval, so its apparent size changes.
        compare: {discs: true, unit: "%", amounts: {Sun: "100", Moon: $moonPercentOfSun}}
        label: Apparent width
      - say: The cone of its full shadow ends before it reaches the ground.
        more: Beneath that tip, daylight dims but never goes out.
        show: [shadow, orbit]
        label: The shadow falls short
    payoff:
      say: <What the Moon can't cover is left as a ring of sunlight.|The Moon falls just short, and leaves a ring of light instead.|The Moon is a lid too small for the pot, and the result is a ring of fire.>
      show: [eclipse, shadow]
      label: A ring of sunlight
    question: Ring or total, which would you choose?

  - shape: annular-not-annual
    needs: [solar_eclipse_annular, centralLength]
    title: Annular doesn't mean annual
    basis: Annular is from Latin anulus, little ring. The ring lasts $centralLength at the point of greatest eclipse, where $deepestCover of the Sun is covered.
    hooks:
      statement: The Moon is about to punch a hole in the Sun.
      question: What does annular actually mean?
      number: For about $centralLength, the Sun will have a hole in it.
      contradiction: An annular eclipse is not an annual eclipse.
    show: eclipse
    label: Annular
    beats:
      - say: Along a narrow track, the Moon fits inside the Sun's disc, with sunlight all around.
        more: It's too far from Earth to cover everything.
        show: [shadow, eclipse]
        label: Inside the Sun's disc
      - say: At the luckiest spot, that lasts about $centralLength.
        more: Spots of sunlight under trees turn into rings as well.
        show: [eclipse, orbit]
        label: About $centralLength
    payoff:
      say: <Annular comes from the Latin for a little ring.|Annular means ring-shaped, and for a moment the Sun wears the name.|Annular is Latin for ring-shaped. The Moon liked it, so it put a ring on it.>
      show: [eclipse, shadow]
      label: A little ring
    question: Had you heard the word before?

  - shape: two-in-one
    needs: [solar_eclipse_hybrid]
    covers: [distance]
    title: The eclipse that changes type
    basis: The tip of the Moon's umbra reaches the ground in the middle of the track but not at one or both ends. About 5% of solar eclipses are hybrid.
    hooks:
      statement: (This eclipse changes type as it travels|Earth's curve is about to change an eclipse).
      question: Can an eclipse be both a ring and total?
      number: Only about 5% of solar eclipses change type on the way.
      contradiction: This eclipse is neither simply total, nor simply a ring.
    show: eclipse
    label: Hybrid eclipse
    beats:
      - say: The Moon's full shadow only just reaches the ground, where the globe bulges towards it.
        more: There, the Sun is completely covered.
        show: [shadow, orbit]
        label: Only just reaching
      - say: Where the ground curves away, the tip falls short, and a thin ring remains.
        more: The Moon and Sun appear almost exactly the same size.
        compare: {discs: true, unit: "%", amounts: {Sun: "100", Moon: $moonPercentOfSun}}
        label: Apparent width
    payoff:
      say: <The same eclipse is total in some places, and a ring in others.|The same shadow gives some places totality, and others a ring of light.|Total here, a ring there. This eclipse refuses to pick a side.>
      show: [eclipse, shadow]
      label: Total and annular
    question: Which part of the track would you choose?

  - shape: glancing-shadow
    needs: [solar_eclipse_partial]
    title: The eclipse that is total for nobody
    basis: The axis of the Moon's shadow misses Earth, passing beyond a polar region. At most $deepestCover of the Sun is covered.
    hooks:
      statement: (The Moon is about to take a bite out of the Sun|Earth is about to be grazed by a shadow).
      question: Where does this eclipse turn total?
      number: The Moon will hide $deepestCover of the Sun, and no more.
      contradiction: Nowhere on Earth will this eclipse be total.
    show: eclipse
    label: Partial eclipse
    beats:
      - say: The core of the Moon's shadow misses Earth, and only the pale outer part touches us.
        more: The core passes through space, beyond a polar region.
        show: [shadow, orbit]
        label: Only the outer shadow
      - say: At the very most, $deepestCover of the Sun is covered.
        more: What remains is still dazzling, so it stays daytime.
        show: [eclipse, orbit]
        label: At the deepest point
    payoff:
      say: <The centre of this eclipse falls in empty space.|The heart of this eclipse drifts by in space, and Earth meets just its edge.|The best seat for this eclipse is in space. Tickets are limited.>
      show: [orbit, shadow]
      label: The centre misses Earth
    question: Have you ever been under an eclipse?

  - shape: crescent-dapples
    needs: [solar_eclipse_partial, crescentSun]
    title: An eclipse turns trees into projectors
    basis: A small gap casts an image of the Sun, as a pinhole camera does. At most $deepestCover of the Sun is covered, which leaves a crescent.
    hooks:
      statement: (Trees can project a solar eclipse|Spots of sunlight are about to change shape).
      question: Why does an eclipse scatter crescents under trees?
      number: With $deepestCover of the Sun hidden, sunbeams change shape.
      contradiction: Dappled sunlight isn't shaped by the leaves.
    show: eclipse
    label: A crescent Sun
    beats:
      - say: Each small gap between leaves is a pinhole camera, casting a picture of the Sun.
        more: That's why dappled light is normally round.
        label: A pinhole camera
      - say: Where this eclipse is deepest, the Moon hides $deepestCover of the Sun.
        more: What's left is a crescent, and every picture copies it.
        show: [eclipse, shadow]
        label: At the deepest point
    payoff:
      say: <In a deep eclipse, the spots of light under a tree become crescents.|In a deep eclipse, a leafy tree scatters little crescents at your feet.|In a deep eclipse, every leafy tree opens its own cinema.>
      show: [eclipse, shadow]
      label: A crescent to copy
    question: Had you noticed that dapples are round?

  - shape: eclipse-seasons
    needs: [solar_eclipse_partial]
    title: Why eclipses come in seasons
    basis: The Moon's orbit is inclined by 5.1 degrees. Its nodes line up with the Sun every 173 days, and each such season has at least one solar eclipse.
    hooks:
      statement: (Eclipses have seasons too|The Moon's aim is about to get good enough).
      question: Why do eclipses come in seasons?
      number: About 173 days separate each eclipse season from the next.
      contradiction: Solar eclipses aren't as rare as they feel.
    show: eclipse
    label: Eclipse season
    beats:
      - say: The Moon's tilted orbit lines up with the Sun only about every 173 days.
        more: In between, its shadow passes above or below us.
        count: {qualifier: about, value: "173", unit: days}
        label: Between eclipse seasons
      - say: This time the aim is slightly off, so only the shadow's pale edge lands.
        more: That makes the eclipse partial everywhere.
        show: [shadow, orbit]
        label: A glancing blow
    payoff:
      say: <Somewhere on Earth, the Sun is eclipsed at least twice a year.|At least twice a year, the Moon's shadow finds some corner of our world.|The Moon's shadow hits Earth at least twice a year. Just rarely your bit.>
      show: [eclipse, shadow]
      label: At least twice a year
    question: When was your last eclipse?
