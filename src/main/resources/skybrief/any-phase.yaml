dates:
  - say: <(The $phase falls on $date|$phase is on $date|The $phase comes on $date).|(Your date with the $phase is $date|The $phase arrives on $date|Keep $date in mind for the $phase|$phase comes on $date).|(The $phase clocks in on $date|$phase turns up on $date|The $phase has booked $date).>
    more: (The exact phase is the same instant all over the world.|Clocks differ, but the whole planet shares that moment.)
    basis: The moment when the Moon's apparent longitude is a multiple of 90 degrees from the Sun's.
    show: [phases, moon, orbit]
    label: $shortDate

views:
  - unless: [place]
    say: <(The exact moment is|The phase is exact at)|(The moment itself comes at|The exact moment is)|(Sticklers, the exact moment is|If you're keeping score, that's at)> $time$zone.
    more: The Moon changes slowly, so the hour hardly matters to the eye.
    basis: The time of the exact phase in the channel's zone.
    show: [orbit, close]
    label: Exact at $time
  - needs: [hidden]
    say: From $place you can't see it, because the Moon stays below the horizon.
    more: So near a pole, the Moon can stay down for days.
    basis: The Moon's upper edge stays below the horizon of $place for the whole lunar day.
    show: [tilt]
    label: Below the horizon
  - needs: [low]
    say: From $place it's hard to see, barely clearing the horizon around $highestAt.
    more: Any hill or building will hide it.
    basis: The Moon peaks at $peakDegrees degrees over $place.
    show: [path, tilt]
    label: Hugging the horizon
  - needs: [circling]
    say: From $place you can see it at almost any hour, circling the sky.
    more: So near a pole, the Moon can stay up for days.
    basis: The Moon is above the horizon of $place for $hoursUp hours of the lunar day.
    show: [tilt]
    label: Up around the clock
  - needs: [place]
    unless: [watchable]
    say: From $place you can see it only in a bright sky, highest at $highestAt.
    more: It won't be well up while the sky is dark.
    basis: The Moon is never 8 degrees up at $place with the Sun 6 degrees down.
    show: [path, tilt]
    label: In a bright sky
  - needs: [first_quarter]
    say: (From $place you can see it $highestWhere at $highestAt|You can see it from $place, at its highest at $highestAt|In $place, it's visible $highestWhere around $highestAt).
    more: (All you need is a gap in the clouds.|You won't need a dark sky or a telescope.)
    basis: The Moon's computed path over $place, for a level horizon.
    show: [path, close]
    label: Peaks $peakDegrees° up
  - say: (From $place you can see it rise at $risesAt|You can see it from $place, rising at $risesAt|See it rise over $place at $risesAt|In $place, it's visible from moonrise at $risesAt).
    more: (Find a clear view to the $risesIn.|It comes up in the $risesIn, so choose an open horizon.)
    basis: The Moon's computed path over $place, for a level horizon.
    show: [path, close]
    label: Rises in the $risesIn

extras:
  - needs: [planet]
    about: neighbour
    say: (The bright point near the Moon that night is the planet $planet|As a bonus, the planet $planet will be close by).
    more: Planets usually shine more steadily than stars do.
    basis: $planet is $gapDegrees degrees from the Moon.
    show: [pair, close]
    label: Close by in the sky
  - needs: [star]
    about: neighbour
    say: (The bright star near the Moon that night is $star|Look close by for the bright star $star).
    more: Hide the Moon behind your thumb to make it easier to find.
    basis: $star is $gapDegrees degrees from the Moon.
    show: [pair, close]
    label: Close by in the sky
  - needs: [sizePercent]
    unless: [new_moon]
    about: distance
    say: (This time, the Moon appears|Its disc will look) about $sizePercent% $widerOrNarrower than average.
    more: Its orbit is an oval, so its distance keeps changing.
    basis: The Moon is $distanceKm km away, against an average of 384,400 km.
    compare: {discs: true, unit: "%", amounts: {Average Moon: "100", This Moon: $percentOfAverage}}
    show: [close]
    label: Apparent width
  - needs: [distanceKm]
    about: distance
    say: (The Moon will be about $distanceKm kilometres away|About $distanceKm kilometres will lie between us and the Moon|This time round, the Moon is some $distanceKm kilometres off).
    more: Light makes the trip in just over a second.
    basis: The computed distance between the centres of Earth and the Moon.
    count: {qualifier: about, value: $distanceKm, unit: kilometres}
    show: [orbit]
    label: Earth to Moon
  - needs: [risesAt, watchable]
    unless: [first_quarter]
    about: height
    say: (The Moon will climb $peakDegrees degrees above your horizon|At its highest, it stands $peakDegrees degrees up, $highestWhere).
    more: For scale, straight overhead would be a right angle.
    basis: The Moon's greatest altitude over $place.
    count: {value: $peakDegrees, unit: degrees up}
    show: [path]
    label: At its highest
  - about: light
    say: The Moon makes no light itself, and sunlight always falls on half of it.
    more: A phase is just how much of that half faces us.
    basis: The Sun lights one hemisphere of a sphere; the phase is the visible share of it.
    show: [orbit, month]
    label: Always half lit
  - about: month
    say: The same phase comes round again in about 29.5 days.
    more: That cycle is where the word month comes from.
    basis: The mean synodic month is 29.53 days; "month" and "Moon" share a root.
    count: {qualifier: about, value: "29.5", unit: days}
    show: [month]
    label: Until next time

angles:
  - shape: planet-beside-the-moon
    needs: [planet]
    headline: true
    covers: [neighbour]
    title: That dot beside the Moon is $planet
    basis: $planet is $gapDegrees degrees from the Moon and its light takes $lightMinutes minutes to arrive; the Moon's takes $lightSeconds seconds.
    hooks:
      statement: ($planet is about to photobomb the Moon|The Moon is about to point out a planet|A whole planet will sit beside the Moon).
      question: (Could you find $planet without an app|Which planet will sit beside the Moon)?
      number: (Light $lightMinutes minutes old will shine beside the Moon|About $lightMinutes minutes of light travel separate the Moon from its next companion).
      contradiction: (That star beside the Moon won't be a star|Not every star near the Moon is a star).
    show: moon
    label: The Moon and a guest
    beats:
      - say: The point of light near this Moon is $planet, visible without a telescope.
        more: The Moon and planets follow nearly the same track across our sky.
        show: [pair]
        label: No telescope needed
      - say: Moonlight reaches you in about $lightSeconds seconds.
        more: In the solar system, that counts as next door.
        count: {qualifier: about, value: $lightSeconds, unit: seconds}
        show: [orbit]
        label: Light from the Moon
      - say: The light from $planet takes about $lightMinutes minutes.
        more: They only look close because they lie in the same direction.
        compare: {unit: " min", amounts: {Moon: "0.02", $planet: $lightMinutes}}
        label: Light's travel time
    payoff:
      say: <Find this Moon, and you have found $planet.|Let the Moon be your guide, and say hello to $planet.|No app needed. For a night, the Moon is a signpost to $planet.>
      show: [pair, close]
      label: Signpost to $planet
    question: Have you ever spotted $planet?

  - shape: star-beside-the-moon
    needs: [star]
    covers: [neighbour]
    title: The old light beside the Moon is $star
    basis: $star is $gapDegrees degrees from the Moon and about $lightYears light-years away; the Moon's light takes $lightSeconds seconds.
    hooks:
      statement: (Some very old light will shine beside the Moon|You can see the past, right beside the Moon).
      question: (How old is the starlight beside the Moon|Can you name the star beside the Moon)?
      number: (Light that set out about $lightYears years ago will shine beside the Moon|Starlight about $lightYears years old will shine beside the Moon).
      contradiction: (The Moon's next neighbour is nowhere near it|Side by side in the sky doesn't mean close).
    show: pair
    label: Old light, new light
    beats:
      - say: The bright star near this Moon is $star, about $lightYears light-years away.
        more: It lies near the Moon's path, so they meet every month.
        count: {qualifier: about, value: $lightYears, unit: light-years}
        label: To $star
      - say: The moonlight next to it is only about $lightSeconds seconds old.
        more: Both reach your eye together, after very different journeys.
        show: [orbit, close]
        label: $lightSeconds seconds away
    payoff:
      say: <A single glance shows the Moon as it is, and $star as it was.|The light from $star has travelled all those years to end in your eyes.|The Moon is a live broadcast, and $star is a very old rerun.>
      show: [pair, close]
      label: The Moon and $star
    question: How many stars can you name?
