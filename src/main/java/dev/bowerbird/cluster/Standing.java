package dev.bowerbird.cluster;

/** How a render's Job stands. */
sealed interface Standing {
    record Absent() implements Standing {}

    /** The hold-up is why no pod of it runs. It is empty when one does, or Kubernetes gives no reason. */
    record UnderWay(String holdUp) implements Standing {}

    record Complete() implements Standing {}

    record Failed(String reason) implements Standing {}
}
