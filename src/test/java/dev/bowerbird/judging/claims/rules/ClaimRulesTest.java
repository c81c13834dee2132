package dev.bowerbird.judging.claims.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClaimRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            It is 6790 km wide            | a diameter of 6,790 kilometres
            It is 6,790 km wide           | a diameter of 6 790 km
            It is 6 790 km wide           | a diameter of 6,790 km
            It has twenty-one moons       | its 21 moons
            It has 250 moons              | two hundred and fifty moons
            It is 384,000 km away         | at 384,400 km
            It is about 400,000 km away   | at 384,400 km
            It is 238,900 miles away      | at 384,400 km
            Water boils at 212 °F         | boils at 100 degrees Celsius
            It warmed by 1.8 °F           | a rise of 1 °C
            It is minus 40 degrees        | falls to −40 degrees
            It is 3 billion years old     | between 3 and 4 billion years
            It is .5 percent              | just 0.5%
            More than 200 people came     | a crowd of 270
            It opened on October 13       | on 13 Oct. 1792
            It opened on 19 October 2004  | published 2004-10-19
            It was built in the 1790s     | laid in 1792
            It is from the 18th century   | laid in 1792
            It is from the 18th century   | an eighteenth-century house
            It is the nineteenth film     | the 19th film
            It ended in 1918              | the war of 1914–18
            Plants take in CO2            | they absorb carbon dioxide
            It has two moons              | Phobos and Deimos circle it
            """)
    void theSameAmountInOtherWordsIsFound(String claim, String source) {
        assertThat(ClaimRules.missingAmounts(claim, source)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            It is 6,970 km wide           | a diameter of 6,790 km            | 6,970 km
            It is 6,790 miles wide        | a diameter of 6,790 km            | 6,790 miles
            It takes 8 hours              | takes 8 minutes                   | 8 hours
            It weighs 5 kg                | is 5 km long                      | 5 kg
            It boils at 100 °F            | boils at 100 °C                   | 100 °f
            It is 4.5 million years old   | 4.5 billion years ago             | 4.5 million years
            It was found in 1880          | found in 1877                     | 1880
            It was found around 1900      | found in 1700                     | 1900
            It is about 500 m tall        | 330 m tall                        | 500
            More than 300 people came     | a crowd of 270                    | 300
            It reaches 40 °C              | falls to -40 °C                   | 40 °c
            It opened on March 5          | On May 5, 5 people opened it      | 5 March
            It was built in the 1780s     | laid in 1792                      | 1780
            It is from the 17th century   | laid in 1792                      | 17th century
            It is from the 17th century   | built in the 18th century         | 17th century
            It is the twentieth film      | the 19th film                     | twentieth
            It has sixteen moons          | its 14 moons                      | sixteen
            """)
    void anotherAmountIsNamed(String claim, String source, String missing) {
        assertThat(ClaimRules.missingAmounts(claim, source)).containsExactly(missing);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            He met Joseph Stalin in Moscow           | Stalin met him                 | Moscow
            The statue is in Brazil                  | a Brazilian statue             |
            He moved to the United States in October | He reached the U.S. in Oct.    |
            He moved to the US                       | He reached the United States   |
            The work of Gödel stands                 | godel proved it                |
            Astronomers saw it                       | It was seen                    |
            Why Comets Grow Tails                    | A comet has a tail             |
            It circles Mars                          | It circles Mercury in March    | Mars
            He was born in Austria                   | He was born in Australia       | Austria
            """)
    void aNameIsKnownInItsOtherForms(String claim, String source, String missing) {
        assertThat(ClaimRules.missingNames(claim, source)).isEqualTo(missing == null ? List.of() : List.of(missing));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Mars has three small moons.                 | Mars has two small moons, both rocky.            | The source says two, not three.
            Hall found the moons in 1879.               | Hall found the moons in 1877, with a refractor.  | The source says 1877, not 1879.
            Light takes 8 hours to reach us.            | Light takes 8 minutes to reach us.               | The source says 8 minutes, not 8 hours.
            It opened on 5 March to great crowds.       | It opened on 5 May to great crowds.              | The source says 5 May, not 5 March.
            The moons were found by Edwin Hubble.       | The moons were found by Asaph Hall in 1877.      | The source says Asaph Hall, not Edwin Hubble.
            The probe flew from Venus to Mars and back. | The probe flew from Earth to Mars and back.      | The source says Earth, not Venus.
            The Moon does not reflect the Sun's light.  | The Moon reflects the Sun's light.               | The source says it without the negation.
            An octopus has bones in its body.           | An octopus has no bones in its body.             | The source denies it.
            Sound can travel through a vacuum.          | Sound can’t travel through a vacuum.             | The source denies it.
            Sound cannot travel through a vacuum.       | Sound can not travel through a vacuum.           |
            The tickets were not cheap that year.       | The tickets were dear that year.                 |
            Mars has two small moons.                   | Mars has two small moons, but no rings.          |
            Hall found the moons in 1877.               | In August, Asaph Hall found the moons in 1877.   |
            The Moon is about 380,000 km away.          | The Moon is 384,400 km away.                     |
            Tides are not only caused by the Moon.      | Tides are also caused by the Moon.               |
            On Monday, Ann was picked for the team at the Cup. | On Monday, Canada named the roster for the team at the Cup. |
            Jupiter has 95 known moons.                 | Saturn, the ringed planet, keeps 146 satellites. |
            """)
    void aSlipInARepeatedSentenceIsNamed(String claim, String sentence, String slip) {
        assertThat(ClaimRules.slip(claim, sentence)).isEqualTo(Optional.ofNullable(slip));
    }

    @Property(seed = "7", tries = 200)
    void noTwoYearsAreConfused(
            @ForAll @IntRange(min = 1000, max = 2099) int said, @ForAll @IntRange(min = 1, max = 40) int off) {
        String sentence = "The bridge was opened in %d by the mayor.";

        assertThat(ClaimRules.slip(sentence.formatted(said), sentence.formatted(said + off)))
                .isPresent();
    }

    @Property(seed = "7", tries = 300)
    void anyTextBearsItselfOut(@ForAll String noise, @ForAll int number) {
        String text = "On " + number + " " + noise + " Earth";

        assertThat(ClaimRules.missingAmounts(text, text)).isEmpty();
        assertThat(ClaimRules.missingNames(text, text)).isEmpty();
        assertThat(ClaimRules.slip(text, text)).isEmpty();
    }
}
