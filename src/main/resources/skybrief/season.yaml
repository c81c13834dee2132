dates:
  - say: <(The $season falls on $date|The $season is on $date).|(The year turns with the $season, on $date|The $season reaches us all on $date).|(The $season clocks in on $date|Pencil in the $season for $date).>
    more: It's a single moment, shared by the whole planet.
    basis: The moment when the Sun's apparent longitude is a multiple of 90 degrees.
    show: [orbit, tilt]
    label: $shortDate

views:
  - unless: [place]
    say: <The exact moment is|The moment itself comes at|Sticklers, the exact moment is> $time$zone.
    more: In some time zones, that falls on a different date.
    basis: The time of the event in the channel's zone.
    show: [tilt, orbit]
    label: Exact at $time
  - needs: [polarNight]
    say: From $place there's no Sun to see, as it stays below the horizon all day.
    more: That's the polar night.
    basis: The Sun's upper edge stays below the horizon of $place all day.
    show: [tilt, orbit]
    label: Polar night
  - needs: [midnightSun]
    say: In $place you can see the effect, as daylight lasts around the clock.
    more: That's the midnight Sun.
    basis: The Sun is above the horizon of $place at its lowest point of the day.
    show: [tilt, orbit]
    label: Midnight Sun
  - needs: [longest]
    say: In $place you'll see it as the year's longest day, about $daylightHours hours.
    more: The days on either side are almost exactly as long.
    basis: Sunrise to sunset at $place, for a level horizon.
    show: [daylight, path]
    label: $daylightHours hours of daylight
  - needs: [shortest]
    say: In $place you'll see it as the year's shortest day, about $daylightHours hours.
    more: After that, the daylight slowly starts to return.
    basis: Sunrise to sunset at $place, for a level horizon.
    show: [daylight, path]
    label: $daylightHours hours of daylight
  - say: You can't see the moment itself, but $place gets about $daylightHours hours of daylight.
    more: That's counting from sunrise to sunset.
    basis: Sunrise to sunset at $place, for a level horizon.
    show: [path]
    label: $daylightHours hours of daylight

extras:
  - needs: [equinox, weeklyMinutes]
    about: change
    say: Over the following week, $place $gainsOrLoses about $weeklyMinutes minutes of daylight.
    more: The further from the equator, the faster it changes.
    basis: The day's length at $place, compared with seven days later.
    count: {qualifier: about, value: $weeklyMinutes, unit: minutes}
    show: [path]
    label: Change in a week
  - needs: [solstice, swingHours]
    say: Half a year later, $place gets about $oppositeHours hours of daylight.
    more: That whole swing comes from Earth's tilt.
    basis: The day's length at $place at the two solstices.
    compare: {unit: " hours", amounts: {This solstice: $daylightHours, The next: $oppositeHours}}
    label: Daylight
  - needs: [noonDegrees]
    say: At midday, the Sun stands about $noonDegrees degrees above the horizon in $place.
    more: The higher it stands, the shorter your shadow.
    basis: The Sun's greatest altitude over $place.
    count: {qualifier: about, value: $noonDegrees, unit: degrees up}
    show: [path]
    label: The midday Sun
  - needs: [sunset]
    say: Sunset that day comes at about $sunset$zone.
    more: Hills on your horizon will make it a little earlier.
    basis: The Sun's upper edge meets a level horizon at $place.
    show: [path, tilt]
    label: Sunset at $sunset
  - about: tilt
    say: Earth's axis leans by 23.4 degrees, and keeps pointing the same way all year.
    more: So each hemisphere takes its turn in the stronger light.
    basis: The obliquity of the ecliptic is 23.4 degrees.
    count: {value: "23.4", unit: degrees}
    show: [tilt]
    label: Earth's tilt
  - about: distance
    say: That day, Earth is about $sunMillionKm million kilometres from the Sun.
    more: The distance changes too little to drive the seasons.
    basis: The computed distance between Earth and the Sun, which varies by 3% over a year.
    count: {qualifier: about, value: $sunMillionKm, unit: million kilometres}
    show: [orbit]
    label: Earth to Sun
  - unless: [solstice]
    about: word
    say: The word equinox comes from the Latin for equal night.
    more: It happens every March and every September.
    basis: Latin aequus, equal, and nox, night.
    show: [orbit]
    label: Equal night
  - unless: [equinox]
    about: word
    say: The word solstice comes from the Latin for the Sun standing still.
    more: It happens every June and every December.
    basis: Latin sol, Sun, and sistere, to stand still.
    show: [orbit]
    label: The Sun stands still

angles:
  - shape: unequal-equinox
    needs: [equinox]
    unless: [midnightSun, polarNight]
    hand: 0
    title: Day and night aren't equal at the equinox
    basis: Sunrise and sunset are timed by the Sun's upper edge, which refraction lifts by about 34 arcminutes, so an equinox day is at least 12 hours 6 minutes long.
    hooks:
      statement: (Daylight cheats at the equinox|The air is about to steal you some extra daylight).
      question: (Are day and night really equal at the equinox|Who wins the equinox, day or night)?
      number: (More than 12 hours of daylight come with the equinox|At least 6 bonus minutes of daylight come with every equinox).
      contradiction: (Day and night are not equal at the equinox|The equinox isn't the tie you were promised).
    show: tilt
    label: Not quite equal
    beats:
      - say: Air bends sunlight, so the Sun appears before it has really cleared the horizon.
        more: The same thing delays sunset.
        show: [path, orbit]
        label: Air bends the light
      - say: We also count daytime from the Sun's top edge, not its middle.
        more: That adds a little more at each end.
        show: [tilt]
        label: Timed by the top edge
    payoff:
      say: <At the equinox, day beats night by several minutes.|Even on the fairest day of the year, you get a little extra light.|Day wins by a few minutes. Night should ask for a recount.>
      show: [tilt, orbit]
      label: Day wins
    question: What will you do with the extra minutes?

  - shape: polar-sunrise
    needs: [equinox]
    hand: 1
    title: The sunrise that comes once a year
    basis: At each pole the Sun rises and sets once a year, within a few days of the equinoxes, and takes over a day to cross the horizon.
    hooks:
      statement: (The $sunnyPole is getting its only sunrise of the year|Somewhere on Earth, sunrise is an annual event).
      question: (Where does the Sun rise only once a year|How long can a single day last)?
      number: (Six months of daylight are starting at the $sunnyPole|One sunrise a year is all the $sunnyPole gets).
      contradiction: (The Sun doesn't rise every day, not everywhere|Not every sunrise is over in minutes).
    show: tilt
    label: Dawn at the $sunnyPole
    beats:
      - say: Around this equinox, the Sun comes up at the $sunnyPole, and stays for half a year.
        more: It circles the horizon, slowly spiralling higher.
        show: [orbit, tilt]
        label: Half a year of day
      - say: At the $darkPole, it's going down for just as long.
        more: Weeks of twilight come before the true darkness.
        show: [tilt, orbit]
        label: Dusk at the $darkPole
    payoff:
      say: <At the poles, a year is a single day and a single night.|For the $sunnyPole, this equinox is the morning of the whole year.|At the $sunnyPole, don't promise to finish anything by sunset.>
      show: [orbit, tilt]
      label: One day a year
    question: Could you live with that?

  - shape: due-east
    needs: [equinox]
    hand: 2
    title: The day that sunrise is a compass
    basis: At an equinox the Sun is over the equator, so away from the poles it rises within a few degrees of due east and sets as near due west.
    hooks:
      statement: (Sunrise is about to become a compass|Nearly the whole world is about to share a sunrise direction).
      question: (Does the Sun really rise in the east|Which way is true east from your door)?
      number: (Two equinoxes a year turn sunrise into a compass|Just 2 dates a year put sunrise due east).
      contradiction: (The Sun usually doesn't rise due east|Sunrise isn't in the same place every day).
    show: tilt
    label: Sun over the equator
    beats:
      - say: Sunrise wanders north and south through the year, and the equinox is the midpoint.
        more: The solstices are the ends of that swing.
        show: [orbit]
        label: Sunrise wanders
      - say: That day, the Sun is directly over the equator.
        more: The line between day and night runs from pole to pole.
        show: [tilt, path]
        label: Over the equator
    payoff:
      say: <At the equinox, almost everywhere, sunrise is very nearly due east.|For a day, nearly all of us get our morning from due east.|At the equinox, the Sun finally rises in the east, as advertised.>
      show: [path, tilt, orbit]
      label: Due east
    question: Which of your windows faces east?

  - shape: fastest-change
    needs: [equinox, weeklyMinutes, temperate]
    covers: [change]
    title: Daylight is changing at top speed
    basis: The Sun's declination changes fastest at the equinoxes, 0.4 degrees a day. $place $gainsOrLoses $weeklyMinutes minutes of daylight in the next week.
    hooks:
      statement: Your daylight is changing at top speed.
      question: Why do the evenings seem to change so suddenly?
      number: About $weeklyMinutes minutes of daylight will shift in a single week.
      contradiction: The equinox sounds like balance, but nothing is standing still.
    show: orbit
    label: Top speed
    beats:
      - say: In the week after the equinox, $place $gainsOrLoses about $weeklyMinutes minutes of daylight.
        more: Around a solstice, a week makes hardly any difference.
        count: {qualifier: about, value: $weeklyMinutes, unit: minutes}
        label: Change in a week
      - say: The Sun is crossing the equator, heading $sunnyWay as fast as it ever does.
        more: Like a swing, it moves fastest through the middle.
        show: [tilt, orbit]
        label: Heading $sunnyWay
    payoff:
      say: <Day length changes fastest around the equinox.|If you've felt the light changing quickly, you were right.|You're not imagining it. The year has its foot down.>
      show: [path, tilt]
      label: The fastest change
    question: Have you noticed it yet?

  - shape: tilt-not-distance
    needs: [solstice]
    hand: 0
    covers: [tilt, distance]
    title: Summer isn't when we're closest to the Sun
    basis: Earth is nearest the Sun in early January, at 147 million km, and furthest in early July, at 152 million. The hemispheres have opposite seasons.
    hooks:
      statement: (Summer and winter are about to start together|Earth is closest to the Sun in January).
      question: (Is summer when we're closest to the Sun|How can it be summer and winter at once)?
      number: (Just 23.4 degrees make the difference between summer and winter|A lean of 23.4 degrees runs the seasons).
      contradiction: (Summer doesn't come from being nearer the Sun|Distance is not what makes the seasons).
    show: orbit
    label: Why we have seasons
    beats:
      - say: At this solstice, Earth's $sunnyHalf half leans towards the Sun, and the other half away.
        more: Leaning in means steeper sunlight and longer days, which is summer.
        show: [tilt, orbit]
        label: Leaning in
      - say: The $darkHalf half, just as far from the Sun, gets winter.
        more: The same light arrives at a slant, and spreads thin.
        show: [orbit, tilt]
        label: Leaning away
      - say: Our distance changes by only about 3% over the year.
        more: We're closest in January, in the northern winter.
        compare: {unit: " million km", amounts: {January: "147", July: "152"}}
        label: Distance to the Sun
    payoff:
      say: <Seasons come from Earth's tilt, not its distance.|Forget distance. Every summer you remember came from leaning towards the light.|We only have seasons because Earth has bad posture.>
      show: [tilt, orbit]
      label: It's the tilt
    question: Which season are you heading into?

  - shape: sun-stands-still
    needs: [solstice]
    hand: 1
    covers: [word]
    title: The day the Sun stands still
    basis: At a solstice the Sun's declination peaks at 23.4 degrees and changes by under 0.2 degrees in a week. Latin sol, Sun, and sistere, to stand still.
    hooks:
      statement: (The Sun is about to stop and turn around|Sunrise is about to run out of road).
      question: (When does the Sun stand still|What actually stops at a solstice)?
      number: (After 6 months of travel, the Sun is turning back|Six months of drifting $sunnyWay are about to end).
      contradiction: (A solstice isn't a day, it's a turning point|The Sun won't keep drifting $sunnyWay forever).
    show: orbit
    label: The turning point
    beats:
      - say: For half a year the Sun's daily path has crept $sunnyWay, and now it stops.
        more: Now it's overhead at the $tropic, and goes no further.
        show: [tilt, orbit]
        label: Creeping $sunnyWay
      - say: Like a ball at the top of a throw, it hangs for a moment, then heads back.
        more: For a week or so, the length of the day barely changes.
        show: [path, orbit]
        label: Slow, pause, return
    payoff:
      say: <Solstice comes from the Latin for the Sun standing still.|Solstice means the Sun stands still. It's a good moment to pause with it.|Solstice means the Sun stands still. Even a star needs a break.>
      show: [tilt, orbit]
      label: The Sun stands still
    question: How will you mark the turn?

  - shape: no-shadow
    needs: [solstice]
    hand: 2
    covers: [tilt]
    title: Where shadows vanish at the solstice
    basis: At this solstice the noon Sun is overhead on the $tropic, at latitude 23.4 degrees. Eratosthenes used solstice shadows to estimate Earth's size.
    hooks:
      statement: (Shadows are about to vanish along a line around the Earth|Some lamp posts are about to lose their shadows).
      question: (Where can you stand in sunshine with almost no shadow|Why is the $tropic on the map)?
      number: (At 23.4 degrees $sunnyWay, midday shadows are about to vanish|Along one line on Earth, midday shadows will vanish).
      contradiction: (The solstice Sun isn't overhead at the equator|Sunshine doesn't always cast a shadow you can see).
    show: tilt
    label: $tropic
    beats:
      - say: At this solstice, the midday Sun is straight overhead on the $tropic.
        more: That's as far $sunnyWay as it ever gets.
        show: [tropicSun]
        label: Overhead at the tropic
      - say: In ancient Egypt, Eratosthenes used June solstice shadows to measure the size of Earth.
        more: Their length changes from place to place because the ground curves.
        show: [tilt, orbit]
        label: Shadows measured Earth
    payoff:
      say: <On the $tropic that midday, an upright pole casts no shadow.|Stand on the $tropic that midday, and your shadow tucks itself under your feet.|On the $tropic that midday, your shadow takes a lunch break.>
      show: [tropicSun, tilt]
      label: No shadow at noon
    question: How long is your midday shadow?

  - shape: seasonal-lag
    needs: [solstice, temperate]
    title: Why the weather runs behind the solstice
    basis: Land and oceans store heat, so in most places outside the tropics the warmest and coldest weeks come about a month or more after the solstices.
    hooks:
      statement: The weather runs weeks behind the Sun.
      question: Why isn't the longest day the hottest?
      number: Often 4 weeks or more separate the solstice from its weather.
      contradiction: The shortest day is rarely the coldest, nor the longest the hottest.
    show: orbit
    label: The seasons run late
    beats:
      - say: Sunlight reaches its extreme at the solstice, but land and sea change temperature slowly.
        more: Oceans are slowest, so coasts lag the most.
        show: [tilt, orbit]
        label: Slow to warm and cool
      - say: It's like a pot of water, which keeps warming after you ease the flame.
        more: It only cools once it loses more heat than it gains.
        label: A pot of water
    payoff:
      say: <In most places, the real heat or cold comes weeks after the solstice.|The light turns first, and the weather follows in its own time.|The Sun sends the memo at the solstice. The weather reads it a month later.>
      show: [orbit, tilt]
      label: Weeks behind
    question: Which month feels most extreme to you?
