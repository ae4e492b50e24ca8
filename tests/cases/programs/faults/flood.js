for (;;) require("fs").writeSync(1, "debug ".repeat(100));
