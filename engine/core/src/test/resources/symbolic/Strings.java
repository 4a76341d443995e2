import static dev.offshoot.worker.Holes.*;

import java.util.*;

class Strings {
    static void hit() {
        throw new ThreadDeath();
    }

    enum Unit { DAY, WEEK }

    // "hello", "other" => "hallo", "other"
    static void changesOneCharacter() {
        if (s(0).charAt(1) == 'a')
            hit();
    }

    // "a" => "verbose"
    static void growsToEqual() {
        if (s(0).equals("verbose"))
            hit();
    }

    // "verbose" => "v"
    static void shrinksToEqual() {
        if ("v".equals(s(0)))
            hit();
    }

    // "" => "--"
    static void growsFromNothing() {
        if (s(0).startsWith("--"))
            hit();
    }

    // "abc" => ""
    static void becomesEmpty() {
        if (s(0).isEmpty())
            hit();
    }

    // "ab" => "abbb"
    static void growsByItsLastLetter() {
        if (s(0).length() > 3)
            hit();
    }

    // "12" => "122222"
    static void growsPastAScan() {
        String text = s(0);
        for (int n = 0; n < text.length(); n++) {
            if (!Character.isDigit(text.charAt(n))) return;
        }
        if (text.length() == 6)
            hit();
    }

    // "abcdef" => "abc"
    static void keepsWhatWasRead() {
        if (s(0).charAt(2) == 'c' && s(0).length() < 4)
            hit();
    }

    // "TRUX" => "TRUE"
    static void keepsItsCase() {
        if (s(0).equalsIgnoreCase("true"))
            hit();
    }

    // "notes.txt" => "notes.xml"
    static void changesItsEnd() {
        if (s(0).endsWith(".xml"))
            hit();
    }

    // "a" => "://"
    static void gainsAPart() {
        if (s(0).contains("://"))
            hit();
    }

    // "ab" => "ab="
    static void gainsAPartAfterWhatItMustKeep() {
        if (s(0).startsWith("ab") && s(0).indexOf('=') >= 0)
            hit();
    }

    // "a,bcd" => 1 changed
    static void movesASeparator() {
        if (s(0).indexOf(',') == 3)
            hit();
    }

    // "k=v" => "name=v"
    static void resizesTheMiddle() {
        String text = s(0);
        if (text.substring(0, text.indexOf('=')).equals("name"))
            hit();
    }

    // "--x" => "--help"
    static void resizesATail() {
        if (s(0).startsWith("--") && s(0).substring(2).equals("help"))
            hit();
    }

    // "a,b,c" => "a,null,c"
    static void resizesAPiece() {
        if (s(0).split(",")[1].equals("null"))
            hit();
    }

    // "ab;c" => "select;c"
    static void resizesAToken() {
        StringBuilder token = new StringBuilder();
        for (char c : s(0).toCharArray()) {
            if (c == ';') break;
            token.append(c);
        }
        if (token.toString().equals("select"))
            hit();
    }

    // " no " => " yes "
    static void seesThroughTrimAndCase() {
        if (s(0).trim().toLowerCase(Locale.ROOT).equals("yes"))
            hit();
    }

    // "a", 'b' => "key", '1'
    static void seesThroughConcatenation() {
        if (("<" + s(0) + ":" + c(1) + ">").equals("<key:1>"))
            hit();
    }

    // "abc" => "ab~"
    static void seesThroughBytes() {
        byte[] bytes = s(0).getBytes();
        if ((bytes[2] & 0x7F) == 126)
            hit();
    }

    // "abc" => "abcc"
    static void sizesItsBytes() {
        if (s(0).getBytes().length % 4 == 0)
            hit();
    }

    // "x" => "BB"
    static void switchesOnAString() {
        switch (s(0)) {
            case "Aa": break;
            case "BB":
                hit();
        }
    }

    // "a" => "b"
    static void leavesEveryCase() {
        switch (s(0)) {
            case "a": case "": break;
            default:
                hit();
        }
    }

    // "k=v" => "k=on"
    static void resizesATokenOfATokenizer() {
        java.util.StringTokenizer tokens = new java.util.StringTokenizer(s(0), "=");
        if (tokens.nextToken().equals("k") && tokens.nextToken().equals("on"))
            hit();
    }

    // "ab-12" => "ab-77"
    static void parsesAGroup() {
        java.util.regex.Matcher matcher = java.util.regex.Pattern.compile("[a-z]+-([0-9]+)").matcher(s(0));
        if (matcher.matches() && Integer.parseInt(matcher.group(1)) == 77)
            hit();
    }

    // "" => "a"
    static void gainsALine() throws java.io.IOException {
        if (new java.io.BufferedReader(new java.io.StringReader(s(0))).readLine() != null)
            hit();
    }

    // "DAY" => "WEEK"
    static void namesAConstant() {
        if (Unit.valueOf(s(0)) == Unit.WEEK)
            hit();
    }

    // "12" => "47"
    static void parsesToANumber() {
        if (Integer.parseInt(s(0)) == 47)
            hit();
    }

    // "12" => 1 changed
    static void gainsDigits() {
        if (Integer.parseInt(s(0)) > 65535)
            hit();
    }

    // "12" => "-2"
    static void gainsASign() {
        if (Long.parseLong(s(0)) < 0)
            hit();
    }

    // "123456789012345678901234" => "123456789012345678901237"
    static void mendsACheckDigit() {
        String text = s(0);
        int sum = 0;
        for (int n = 0; n < text.length(); n++) {
            if (!Character.isDigit(text.charAt(n))) return;
            sum += Character.digit(text.charAt(n), 10) * (n % 2 == 0 ? 3 : 1);
        }
        if (sum % 10 == 1)
            hit();
    }

    // "abcd" => 1 changed
    static void findsAPairInALoop() {
        String text = s(0);
        for (int n = 0; n + 1 < text.length(); n++) {
            if (text.charAt(n) == '$' && text.charAt(n + 1) == '{')
                hit();
        }
    }

    // "ab" => 1 changed
    static void growsWhenNoCharactersWould() {
        int sum = 0;
        for (char c : s(0).toCharArray()) sum += c & 1;
        if (sum == 5)
            hit();
    }
}
