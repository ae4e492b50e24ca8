import { defineText } from "../../../ui/text.ts";

export const text = defineText({
  en: {
    form: "Run it on your machine",
    intro:
      "This page cannot run your program, so make a trip: run it yourself, and bring its output back.",
    shrinking: (number: number) => `Trip ${number} looks for a smaller input that fails.`,
    surveying: (number: number) => `Trip ${number} tries other maps.`,
    again: "Run the same inputs again",

    downloadOne: (cases: number, source?: string) =>
      `Save this input of ${cases} cases in the folder of ${source ?? "your program"}.`,
    downloadMany: (inputs: number, source?: string) =>
      `Save this archive of ${inputs === 1 ? "one input" : `${inputs} inputs`} in the folder of ${source ?? "your program"}.`,
    download: "Download",
    noArchive: "The archive could not be made. Check the connection and try again.",

    run: "Run this in a terminal in that folder.",
    commands: "Commands",
    toolchain: "Language of the commands",
    system: "System",
    systems: { unix: "macOS, Linux", windows: "Windows" },
    onWindows: "For PowerShell or cmd. If it hangs, press Ctrl+C and bring the output anyway.",
    namedFile: (name: string) =>
      `Your code names the file ${name}, but these commands use standard input and output. Change the code to match, or use gridlatch check below, which takes either.`,
    ownCommand: "Use my own command",
    inUse: "in use",
    ownCommandLabel: "The command that starts your program, once it is built",

    bringBack: (name: string) => `Bring ${name} back.`,
    output: "The output",
    dropHere: "Drop the file here, or paste its text",
    choose: "Choose file",
    mark: "Check it",
    tooLarge: (limit: number) =>
      `That output is over ${limit} MB, where a right one has a few kB. Look for debug prints, or a loop that prints for ever.`,

    shrink: "Make it smaller",
    tryOthers: "Try other small inputs",
    tryMore: "Try more inputs",
    startOver: "Start over",
    copyAlone: "Copy the case alone",

    betterWay: "The better way: gridlatch check",
    commandLine:
      "One command runs your program on a thousand inputs, and shrinks the one that fails.",
    install: "Install it once. It needs Rust.",
    installFromCopy: "Install it once, in Gridlatch's source folder. It needs Rust.",
    installCommand: "The command that installs it",
    thenCheck: "Then, in your program's folder:",
    checkCommand: "The command that checks",
  },
  ko: {
    form: "내 컴퓨터에서 실행",
    intro: "이 페이지에서 실행할 수 없는 프로그램입니다. 직접 실행한 출력을 가져오면 채점합니다.",
    shrinking: (number) => `${number}회차에는 더 작은 반례를 찾습니다.`,
    surveying: (number) => `${number}회차에는 다른 지도로 검사합니다.`,
    again: "같은 입력으로 다시 실행",

    downloadOne: (cases, source) =>
      `케이스 ${cases}개가 담긴 입력을 ${source ? `${source} 파일이` : "프로그램이"} 있는 폴더에 저장하세요.`,
    downloadMany: (inputs, source) =>
      `입력 ${inputs}개가 담긴 압축 파일을 ${source ? `${source} 파일이` : "프로그램이"} 있는 폴더에 저장하세요.`,
    download: "다운로드",
    noArchive: "압축 파일을 만들지 못했습니다. 연결을 확인하고 다시 시도해 주세요.",

    run: "그 폴더에서 터미널을 열고 실행하세요.",
    commands: "명령어",
    toolchain: "명령어를 만들 언어",
    system: "운영체제",
    systems: { unix: "macOS, Linux", windows: "Windows" },
    onWindows:
      "PowerShell과 cmd 모두 됩니다. 끝나지 않으면 Ctrl+C로 멈추고 출력을 그대로 가져오세요.",
    namedFile: (name) =>
      `코드에 ${name} 파일이 나오지만 이 명령어는 표준 입출력을 씁니다. 코드를 표준 입출력으로 바꾸거나, 파일 입출력도 되는 아래의 gridlatch check를 쓰세요.`,
    ownCommand: "실행 명령어 직접 입력",
    inUse: "사용 중",
    ownCommandLabel: "빌드한 프로그램을 실행하는 명령어",

    bringBack: (name) => `${name} 파일을 가져오세요.`,
    output: "프로그램의 출력",
    dropHere: "파일을 끌어다 놓거나 내용을 붙여 넣으세요",
    choose: "파일 선택",
    mark: "채점",
    tooLarge: (limit) =>
      `출력이 ${limit} MB를 넘습니다. 정상이라면 몇 kB입니다. 디버그 출력이나 끝없이 출력하는 반복문이 없는지 확인해 보세요.`,

    shrink: "반례 줄이기",
    tryOthers: "다른 작은 입력으로 시도",
    tryMore: "더 많은 입력으로 검사",
    startOver: "처음부터 다시",
    copyAlone: "이 케이스만 복사",

    betterWay: "더 편한 방법: gridlatch check",
    commandLine: "명령어 하나로 천 개가 넘는 입력을 검사하고, 찾은 반례를 작게 줄여 줍니다.",
    install: "한 번만 설치하세요. Rust가 필요합니다.",
    installFromCopy: "Gridlatch 소스 폴더에서 한 번만 설치하세요. Rust가 필요합니다.",
    installCommand: "설치 명령어",
    thenCheck: "프로그램이 있는 폴더에서 실행하세요.",
    checkCommand: "검사 명령어",
  },
});
