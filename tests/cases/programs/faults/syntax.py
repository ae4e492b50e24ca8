for case in range(3)
    print(case)
