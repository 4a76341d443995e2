class Unfinished { This does not compile, so a run that builds it fails. }
