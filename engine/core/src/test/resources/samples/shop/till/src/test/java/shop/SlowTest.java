package shop;

class SlowTest {}
