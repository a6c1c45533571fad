import { Header } from '../parts/header.tsx';

export const Oracle = () => <Header title="Oracle" />;
