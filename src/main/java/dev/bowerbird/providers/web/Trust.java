package dev.bowerbird.providers.web;

/** Who chose an address, which decides where it may lead. */
public enum Trust {
    /** The owner typed it, so it may be on a private network. */
    OWNER,
    /** It came from a feed, a calendar or a model, and may lead only to the public internet. */
    UNTRUSTED
}
