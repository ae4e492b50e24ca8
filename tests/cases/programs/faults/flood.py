while True:
    print("debug " * 100)
