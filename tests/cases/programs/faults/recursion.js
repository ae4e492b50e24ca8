const walk = (depth) => walk(depth + 1) + 1;
walk(0);
