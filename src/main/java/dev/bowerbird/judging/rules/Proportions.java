package dev.bowerbird.judging.rules;

import dev.bowerbird.item.Category;

/** How many beats a script of some category should have, and how many seconds it should take to say. */
record Proportions(int fewestBeats, int mostBeats, int fewestSeconds, int mostSeconds) {
    private static final Proportions USUAL = new Proportions(3, 6, 15, 60);

    static Proportions of(Category category) {
        return switch (category) {
            case SKY_BRIEF, EXPLAINER, COUNTDOWN -> USUAL;
            case QUIZ -> new Proportions(3, 9, 12, 45);
            case MEME -> new Proportions(0, 3, 2, 20);
            case STORY -> USUAL;
            case OWN_SCRIPT -> USUAL;
        };
    }
}
