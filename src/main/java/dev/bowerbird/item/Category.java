package dev.bowerbird.item;

import dev.bowerbird.core.Labelled;
import io.quarkus.runtime.annotations.RegisterForReflection;

@RegisterForReflection
public enum Category implements Labelled {
    SKY_BRIEF,
    EXPLAINER,
    QUIZ,
    COUNTDOWN,
    MEME,
    STORY,
    OWN_SCRIPT
}
