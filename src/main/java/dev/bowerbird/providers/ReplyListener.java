package dev.bowerbird.providers;

/** Hears a reply while it is being written. It is called on the event loop. */
public interface ReplyListener {

    /** The unchecked text from its start. After a retry, a repair or a change of model, it starts over. */
    void soFar(String text);
}
