dates:
  - say: <The $eclipse is on $date.|This $eclipse comes on $date.|The Moon has booked $date for a $eclipse.>
    more: It happens at the same moment for everyone who has the Moon up.
    basis: The date of greatest eclipse in the channel's zone.
    show: [shadow, eclipse]
    label: $shortDate

views:
  - unless: [place]
    say: It peaks at $time$zone, with the Moon up over $cities.
    more: On the other side of the world, the Moon is below the horizon.
    basis: At greatest eclipse the Moon is over 15 degrees up at each city.
    show: [eclipse, orbit]
    label: Deepest at $time
  - unless: [deepestAt]
    say: From $place you can't see it, because the Moon is below the horizon.
    more: This eclipse belongs to another part of the world.
    basis: The Moon is down at $place for the whole of the eclipse's main stage.
    show: [orbit, shadow]
    label: Not visible from here
  - needs: [unnoticeable]
    say: The Moon is up in $place at $deepestAt, but you won't see a change.
    more: The shading is too slight for the eye.
    basis: The penumbra covers $penumbralShare of the Moon's width; under about 70% goes unnoticed.
    show: [here, orbit]
    label: Too faint to see
  - needs: [lunar_eclipse_penumbral]
    unless: [peakSeen]
    say: From $place you're unlikely to see it, as the Moon is down at the peak.
    more: The stages before and after are very faint.
    basis: The Moon is below the horizon of $place at greatest eclipse.
    show: [orbit, here]
    label: The peak is missed
  - needs: [risesLate]
    say: From $place you can see only the later part, after moonrise at $deepestAt.
    more: It will be low in a bright sky, and easy to miss.
    basis: The Moon rises at $place after greatest eclipse.
    show: [here, orbit]
    label: At moonrise
  - needs: [setsEarly]
    say: From $place you can see only the early part, before moonset at $deepestAt.
    more: It will be low in a bright sky, and easy to miss.
    basis: The Moon sets at $place before greatest eclipse.
    show: [here, orbit]
    label: At moonset
  - needs: [low]
    say: From $place you can see the peak at $deepestAt, very low in the sky.
    more: You'll need a completely open horizon.
    basis: At greatest eclipse the Moon is up at $place, but by less than 8 degrees.
    show: [here, orbit]
    label: Very low in the sky
  - say: You can see it from $place, at its deepest at $deepestAt.
    more: You need no equipment, only a gap in the clouds.
    basis: At greatest eclipse the Moon is $moonDegrees degrees up at $place.
    show: [here, orbit]
    label: Deepest at $time

details:
  - needs: [place]
    unless: [peakSeen]
    say: At the peak, the Moon is well up over $cities.
    more: About half the planet faces it at any moment.
    basis: At greatest eclipse the Moon is over 15 degrees up at each city.
    show: [moon, orbit]
    label: Better placed

extras:
  - needs: [totalLength]
    say: The Moon stays completely inside the shadow for about $totalLength.
    more: The partial stages add about an hour or more on each side.
    basis: The computed length of totality.
    show: [stages, eclipse, shadow]
    label: Total for $totalLength
  - needs: [partialLength]
    unless: [totalLength]
    say: The dark shadow touches the Moon for about $partialLength.
    more: A fainter shading comes before and after.
    basis: The computed length of the partial stage.
    show: [stages, eclipse, shadow]
    label: About $partialLength
  - needs: [lunar_eclipse_penumbral]
    say: From start to finish, the eclipse takes about $penumbralLength.
    more: Its beginning and end can't be seen at all.
    basis: The computed time for which the Moon touches the penumbra.
    show: [stages, eclipse, shadow]
    label: About $penumbralLength
  - say: The Moon will be about $distanceKm kilometres away.
    more: Earth's shadow reaches several times further than that.
    basis: The computed distance between the centres of Earth and the Moon; the umbra is about 1.4 million km long.
    count: {qualifier: about, value: $distanceKm, unit: kilometres}
    label: Earth to Moon
  - say: A lunar eclipse can only happen at full Moon.
    more: In most months, the Moon's tilted orbit carries it clear of the shadow.
    basis: The Moon must be opposite the Sun, and near a node of its inclined orbit.
    show: [orbit, moon]
    label: Only at full Moon

angles:
  - shape: every-sunset
    needs: [lunar_eclipse_total]
    title: Why the eclipsed Moon turns red
    basis: Earth's air bends sunlight into the umbra and scatters away the blue. Totality lasts $totalLength; its colour depends on dust and cloud.
    hooks:
      statement: (The Moon is about to turn red|Every sunset on Earth is about to land on the Moon).
      question: Why does an eclipsed Moon turn red?
      number: For about $totalLength, the Moon will glow like copper.
      contradiction: Earth's shadow isn't black, it's red.
    show: eclipse
    label: A copper Moon
    beats:
      - say: Earth blocks the direct sunlight, but our air bends some red light into the shadow.
        more: Without an atmosphere, the Moon would all but vanish.
        show: [shadow, orbit]
        label: Air bends light inward
      - say: On the way the blue is scattered out, just as it is at sunset.
        more: Dust and cloud decide whether the Moon looks orange or dark brown.
        show: [eclipse, orbit]
        label: Only red gets through
    payoff:
      say: <The red Moon is lit by all Earth's sunrises and sunsets at once.|The Moon is glowing with every sunrise and sunset on Earth, all at once.|A blood Moon is just sunset, delivered long distance.>
      show: [eclipse, shadow]
      label: Every sunset at once
    question: Have you ever seen a red Moon?

  - shape: view-from-the-moon
    needs: [lunar_eclipse_total]
    title: A lunar eclipse, seen from the Moon
    basis: From the Moon, Earth is about 1.9 degrees wide and hides the Sun, ringed by refracted red light. The whole Moon is in the umbra for $totalLength.
    hooks:
      statement: Earth is about to become a ring of red light.
      question: What would a lunar eclipse look like from the Moon?
      number: For about $totalLength, Earth will cut off the Moon's sunshine.
      contradiction: On the Moon, this isn't a lunar eclipse at all.
    show: shadow
    label: The view from there
    beats:
      - say: From the Moon, Earth slides in front of the Sun, and our air glows red around it.
        more: That glow paints the whole landscape copper.
        show: [eclipse, shadow]
        label: Lit by Earth's rim
      - say: Earth appears almost 4 times as wide as the Sun from there.
        more: With the sunlight gone, the ground cools fast.
        compare: {discs: true, unit: °, amounts: {Sun: "0.5", Earth: "1.9"}}
        label: Seen from the Moon
    payoff:
      say: <Our lunar eclipse is the Moon's solar eclipse.|Our lunar eclipse is the Moon's solar eclipse, and we're the ones making it.|The Moon gets a solar eclipse, and for once we're the ones in the way.>
      show: [shadow, eclipse]
      label: Earth hides the Sun
    question: Which side would you rather be on?

  - shape: round-shadow
    needs: [deep]
    title: See the shape of Earth on the Moon
    basis: The umbra covers $umbralShare of the Moon's width and is about 2.7 Moons wide. Aristotle argued from its always curved edge that Earth is a sphere.
    hooks:
      statement: (Earth is about to show its own shape|Our planet's shadow is about to fall on the Moon).
      question: How can you tell Earth is round without leaving it?
      number: Over 2,000 years ago, eclipses showed that Earth is round.
      contradiction: You don't need a rocket to see Earth's curve.
    show: eclipse
    label: Earth's own shadow
    beats:
      - say: As Earth's shadow crosses the Moon, its edge is always curved.
        more: Aristotle noticed that, and only a ball does it from every angle.
        show: [shadow, eclipse]
        label: Always curved
      - say: The curve belongs to a circle almost 3 times as wide as the Moon.
        more: So it also shows that Earth is the bigger world.
        compare: {discs: true, unit: " km", amounts: {Moon: "3,475", Earth's shadow: "9,200"}}
        label: Typical widths
    payoff:
      say: <The curve on the Moon is the outline of a round Earth.|The curve on the Moon is the outline of home, with all of us on it.|Earth is the biggest shadow puppet around, and it only does a ball.>
      show: [eclipse, shadow]
      label: A round Earth
    question: Would that have convinced you?

  - shape: a-bite
    needs: [lunar_eclipse_partial]
    title: What takes a bite out of the full Moon
    basis: The umbra covers $umbralShare of the Moon's width, and touches it for $partialLength.
    hooks:
      statement: Something is about to take a bite out of the Moon.
      question: What could take a bite out of a full Moon?
      number: A shadow will swallow $umbralShare of the Moon's width.
      contradiction: This full Moon won't stay full all night.
    show: eclipse
    label: A missing piece
    beats:
      - say: The Moon clips Earth's dark shadow, which covers $umbralShare of its width.
        more: The line-up is good, but not good enough for a total eclipse.
        show: [shadow, eclipse]
        label: Clipping the shadow
      - say: The shadow's edge is soft, unlike the crisp edge of a phase.
        more: Our atmosphere and the Sun's width both blur it.
        show: [eclipse, orbit]
        label: A soft edge
    payoff:
      say: <The bite in the Moon is the shadow of Earth.|The missing piece is our own shadow, reaching all the way to the Moon.|Who bit the Moon? We did. And we'll give it back.>
      show: [eclipse, shadow]
      label: The shadow of Earth
    question: Have you ever caught an eclipse?

  - shape: outer-shadow
    needs: [lunar_eclipse_penumbral]
    unless: [unnoticeable]
    title: The eclipse that is easy to miss
    basis: The penumbra covers $penumbralShare of the Moon's width and the umbra none. Shading is noticed from about 70%.
    hooks:
      statement: (The full Moon is about to get a smudge|An eclipse is coming that most people will overlook).
      question: Could you watch an eclipse without noticing?
      number: Earth has 2 shadows, and the Moon is heading for the faint kind.
      contradiction: This eclipse won't turn the Moon red, or even dark.
    show: eclipse
    label: A subtle eclipse
    beats:
      - say: The Moon crosses only Earth's pale outer shadow, where some sunlight still gets through.
        more: It's called the penumbra, meaning almost shadow.
        show: [shadow, orbit]
        label: The penumbra
      - say: That pale shadow covers $penumbralShare of the Moon's width.
        more: It's darkest on the side nearest the shadow's core.
        show: [eclipse, orbit]
        label: Darker on one side
    payoff:
      say: <The only sign is a faint shading along an edge of the Moon.|Those who know to look will see Earth's softest shadow brush the Moon.|This is the Moon with a dimmer switch, turned down a single notch.>
      show: [eclipse, shadow]
      label: A faint shading
    question: Would you have noticed?

  - shape: invisible-eclipse
    needs: [unnoticeable]
    title: The eclipse that nobody will notice
    basis: The penumbra covers $penumbralShare of the Moon's width and the umbra none. Under about 70% goes unnoticed by eye.
    hooks:
      statement: (An eclipse is coming that nobody will notice|The Moon is about to be eclipsed in secret).
      question: Is it still an eclipse if nobody can see it?
      number: For about $penumbralLength, the Moon will be eclipsed in secret.
      contradiction: There's an eclipse coming, but nothing will seem to happen.
    show: moon
    label: A secret eclipse
    beats:
      - say: Only Earth's pale outer shadow touches the Moon, across $penumbralShare of its width.
        more: That outer shadow is called the penumbra.
        show: [eclipse, orbit]
        label: The penumbra
      - say: Out there, Earth hides just part of the Sun, so plenty of light still arrives.
        more: An astronaut on that edge of the Moon would get a partial solar eclipse.
        show: [shadow, orbit]
        label: Still mostly sunlit
    payoff:
      say: <The eclipse is real, but it will look like an ordinary full Moon.|This will look like any lovely full Moon, but you'll know its secret.|This is technically an eclipse. The most technical kind there is.>
      show: [moon, eclipse]
      label: Just a full Moon
    question: Does it still count?
