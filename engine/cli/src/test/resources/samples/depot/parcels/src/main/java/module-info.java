module depot {
    requires static lombok;
}
